import { files } from "../../project/assets/completions.ts";
import type { Candidate, Table } from "./table.ts";

/** How a shell spells one row of the table. The code that reads the table is the file in shells/. */
interface Shell {
  file: string;
  row(keys: string[], candidates: Candidate[]): string;
}

const posixQuote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
const fishQuote = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;
// PowerShell takes curly quotes for straight ones.
const powershellQuote = (text: string): string => `'${text.replace(/['\u2018-\u201b]/g, "$&$&")}'`;

/** Candidates as `word:description`, which is zsh's own form. */
function described(candidates: Candidate[]): string[] {
  return candidates.map(({ word, description }) => description ? `${word}:${description.replace(/\s+/g, " ")}` : word);
}

function caseArm(keys: string[], words: string[]): string {
  return `    ${keys.map(posixQuote).join(" | ")}) offers=(${words.map(posixQuote).join(" ")}) ;;`;
}

const SHELLS: Record<string, Shell> = {
  bash: { file: "helix.bash", row: (keys, candidates) => caseArm(keys, candidates.map(({ word }) => word)) },
  zsh: { file: "helix.zsh", row: (keys, candidates) => caseArm(keys, described(candidates)) },
  fish: {
    file: "helix.fish",
    row: (keys, candidates) =>
      `        case ${keys.map(fishQuote).join(" ")}\n` +
      `            string join -- \\n ${described(candidates).map(fishQuote).join(" ")}`,
  },
  powershell: {
    file: "helix.ps1",
    row: (keys, candidates) =>
      `    foreach ($key in ${keys.map(powershellQuote).join(", ")}) ` +
      `{ $table[$key] = @(${described(candidates).map(powershellQuote).join(", ")}) }`,
  },
};

export const SHELL_NAMES: string[] = Object.keys(SHELLS);

/** A script that completes helix in one of `SHELL_NAMES` without running it. */
export function completionScript(name: string, table: Table): string {
  const { file, row } = SHELLS[name];
  // Places that offer the same words share a row.
  const groups = Map.groupBy(table.keys(), (key) => JSON.stringify(table.get(key)));
  const rows = [...groups.values()].map((keys) => row(keys, table.get(keys[0])!));
  return files[`lib/cli/completions/shells/${file}`].replace(/^ *# TABLE$/m, () => rows.join("\n"));
}
