import { match, strictEqual } from "node:assert";
import { ROOT } from "../support.ts";

Deno.test("the demo sets up the example, and ends with the principles as an agent gets them", () => {
  const { code, stdout } = new Deno.Command(Deno.execPath(), { args: ["task", "demo"], cwd: ROOT }).outputSync();
  strictEqual(code, 0);
  match(
    new TextDecoder().decode(stdout),
    /Claude Code[^]*the principles changed[^]*## Active Principles[^]*Legible at the stove/,
  );
});
