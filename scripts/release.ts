// Writes an archive for each system, and SHA256SUMS, into dist/release/. With --offline, for this machine alone.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { zipSync } from "fflate";
import { sha256 } from "../lib/base/hash.ts";
import { VERSION } from "../lib/base/version.ts";
import { bundle } from "./bundle.ts";
import { compile } from "./compile.ts";
import { thirdPartyNotices } from "./notices.ts";
import { emptyFolder, ROOT, script, sh } from "./shell.ts";

/** Every system that a release is built for. */
export const TARGETS: string[] = [
  "x86_64-unknown-linux-gnu",
  "aarch64-unknown-linux-gnu",
  "x86_64-apple-darwin",
  "aarch64-apple-darwin",
  "x86_64-pc-windows-msvc",
];

export const RELEASE_DIR: string = join(ROOT, "dist", "release");

/** Packs the files of a folder into `out` as that system's users expect, and returns the archive's name. */
export function pack(folder: string, target: string, out: string): string {
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name).sort();
  const windows = target.includes("windows");
  const archive = `helix-${VERSION}-${target}.${windows ? "zip" : "tar.gz"}`;
  if (windows) {
    const files = names.map((name) => [name, Deno.readFileSync(join(folder, name))]);
    Deno.writeFileSync(join(out, archive), zipSync(Object.fromEntries(files)));
  } else {
    sh("tar", ["-czf", join(out, archive), "--owner=0", "--group=0", "-C", folder, ...names]);
  }
  return archive;
}

async function release(): Promise<void> {
  const { offline } = parseArgs({ options: { offline: { type: "boolean" } } }).values;
  const entry = await bundle();
  const notices = thirdPartyNotices();
  const stage = join(ROOT, ".build", "release");
  emptyFolder(RELEASE_DIR);
  const sums: string[] = [];
  for (const target of offline ? [Deno.build.target] : TARGETS) {
    emptyFolder(stage);
    compile(entry, join(stage, target.includes("windows") ? "helix.exe" : "helix"), offline ? { offline } : { target });
    Deno.copyFileSync(join(ROOT, "LICENSE"), join(stage, "LICENSE"));
    Deno.writeTextFileSync(join(stage, "THIRD-PARTY-NOTICES.txt"), notices);
    const archive = pack(stage, target, RELEASE_DIR);
    sums.push(`${sha256(Deno.readFileSync(join(RELEASE_DIR, archive)))}  ${archive}\n`);
    console.log(join(RELEASE_DIR, archive));
  }
  Deno.writeTextFileSync(join(RELEASE_DIR, "SHA256SUMS"), sums.join(""));
}

if (import.meta.main) await script(release);
