import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Text as one word of a POSIX shell's command line. */
export function shellWord(text: string): string {
  return /^[\w./:=@%+,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The command that starts the helix that is running, whether it is compiled, bundled or source. */
export function ownCommand(): string[] {
  const program = Deno.execPath();
  if (!/^deno(\.exe)?$/.test(basename(program))) return [program];
  const entry = fileURLToPath(Deno.mainModule);
  const deno = [program, "run", "--allow-all"];
  if (entry.endsWith(".js")) return [...deno, "--no-config", entry];
  // Source needs its libraries, which another home folder would not have.
  const { stdout } = new Deno.Command(program, { args: ["info", "--json", "--no-config"] }).outputSync();
  const cache = `DENO_DIR=${JSON.parse(new TextDecoder().decode(stdout)).denoDir}`;
  return Deno.build.os === "windows" ? [...deno, entry] : ["/usr/bin/env", cache, ...deno, entry];
}

/** Makes `name` a program in the folder `bin` that runs this command, with its own arguments added. */
export function writeLauncher(bin: string, name: string, command: readonly string[]): void {
  const script = `#!/bin/sh\nexec ${command.map(shellWord).join(" ")} "$@"\n`;
  Deno.writeTextFileSync(join(bin, name), script, { mode: 0o755 });
  if (Deno.build.os !== "windows") return;
  const words = command.map((word) => `"${word.replaceAll("%", "%%")}"`);
  Deno.writeTextFileSync(join(bin, `${name}.cmd`), `@${words.join(" ")} %*\r\n`);
}
