// Prints the tables of docs/performance.md, or the named ones, for dist/helix or the binary in HELIX_BIN.
// It installs the peers, then starts itself again in a network with nothing but loopback. Needs Linux and GNU time.
import { unknownName } from "../../lib/base/suggest.ts";
import { isolated, script, sh } from "../shell.ts";
import { everyCommand, largeInputs } from "./large.ts";
import { againstNothing, againstOpenSpec, againstSkills, installPeers } from "./peers.ts";

const TABLES: Record<string, () => Promise<void>> = {
  openspec: againstOpenSpec,
  skills: againstSkills,
  startup: againstNothing,
  commands: everyCommand,
  large: largeInputs,
};

await script(async () => {
  const names = Deno.args.length ? Deno.args : Object.keys(TABLES);
  const unknown = names.find((name) => !Object.hasOwn(TABLES, name));
  if (unknown) throw unknownName("table", unknown, Object.keys(TABLES));
  if (Deno.env.get("HELIX_BENCHMARK_ISOLATED")) {
    for (const name of names) await TABLES[name]();
    return;
  }
  installPeers();
  const [program, ...args] = isolated([Deno.execPath(), "run", "-A", import.meta.filename!, ...names]);
  sh(program, args, { env: { HELIX_BENCHMARK_ISOLATED: "1" } });
});
