import assert from "node:assert/strict";
import { folder, helix, read } from "../support.ts";
import { succeed } from "./support.ts";

/** What is typed before Tab, and the one word that its last word can become. */
const CASES = [
  ["helix princ", "principles"],
  ["helix principles --pre", "--preamble"],
  ["helix -C frame --flow x prompt evo", "evolve"],
  ["helix prompt --json evo", "evolve"],
  ["helix completions powers", "powershell"],
  ["helix prompt evolve uniq", "unique-file"],
];

async function prepare(shell, name) {
  const { stdout } = await helix(folder(), ["completions", shell]);
  const cwd = folder({ [name]: stdout, "unique-file": "", "lines": CASES.map(([line]) => `${line}\n`).join("") });
  return { cwd, env: { HOME: cwd, TERM: "dumb", POWERSHELL_TELEMETRY_OPTOUT: "1", POWERSHELL_UPDATECHECK: "Off" } };
}

function assertCompleted(output) {
  assert.deepEqual(output.trim().split("\n").map((word) => word.replace(/^\.\//, "")), CASES.map(([, word]) => word));
}

// Types each line, Tab and Enter into a real terminal, where helix is a function that records its last argument.
const TYPIST = String.raw`
zmodload zsh/zpty
zpty shell $1
zpty -w shell "$2"'; helix() { for last in "$@"; do :; done; echo "$last" >> completed; }'
while read -r line; do zpty -w shell "$line"$'\t'; done < lines
zpty -w shell exit
while zpty -r shell _; do :; done
`;

for (
  const [shell, start, load, name] of [
    ["bash", "bash --norc -i", "source ./script", "script"],
    ["zsh", "zsh -f -i", "autoload compinit; compinit -u; source ./script", "script"],
    ["zsh", "zsh -f -i", "fpath=($PWD $fpath); autoload compinit; compinit -u", "_helix"],
  ]
) {
  Deno.test(`Tab completes in ${shell} after: ${load}`, async () => {
    const options = await prepare(shell, name);
    await succeed(["zsh", "-fc", TYPIST, "typist", start, load], { ...options, timeoutMs: 60_000 });
    assertCompleted(read(options.cwd, "completed"));
  });
}

Deno.test("fish completes", async () => {
  const each = "source script; for line in (cat lines); complete -C $line | cut -f1; end";
  assertCompleted(await succeed(["fish", "--no-config", "-c", each], await prepare("fish", "script")));
});

Deno.test("PowerShell completes", async () => {
  const each = "Get-Content script | Out-String | Invoke-Expression; " +
    "Get-Content lines | ForEach-Object { (TabExpansion2 $_ $_.Length).CompletionMatches.CompletionText }";
  assertCompleted(await succeed(["pwsh", "-NoProfile", "-Command", each], await prepare("powershell", "script")));
});
