import { match } from "node:assert";
import { ROOT } from "../support.ts";

function commandsOf(recipe) {
  return new TextDecoder().decode(
    new Deno.Command("just", { args: ["--dry-run", recipe], cwd: ROOT }).outputSync().stderr,
  );
}

Deno.test("ENT-02 and ENT-03: the recipes run the tiers, and test includes the static one", () => {
  match(commandsOf("test"), /^deno task test\ndeno task helix scenarios run "\$@"\n$/);
  match(commandsOf("workflow-test-functional"), /^TEST_FUNCTIONAL=1 .* --tier live/);
  match(commandsOf("install-test"), /^deno task test:runtimes/);
});
