// Prints the tension detector's precision and recall on the labelled fixtures. With --mistakes, lists each wrong answer.
import { basename, join } from "node:path";
import { detectTensions } from "../lib/principles/tensions/detect.ts";
import { loadTensionTable } from "../lib/principles/tensions/table.ts";
import { bundledContent } from "../lib/project/content.ts";
import { ROOT } from "./shell.ts";

interface Principle {
  title: string;
  text: string;
}

/** One line of a fixture: a labelled pair, or a whole file with the titles of the pairs in it that are in tension. */
type Sample = { a: Principle; b: Principle; tension: boolean } | { principles: Principle[]; tensions: string[][] };

/** How the detector did on one fixture. Each list holds pairs of titles. */
export interface Score {
  samples: number;
  found: string[];
  missed: string[];
  falseAlarms: string[];
}

/** Runs the bundled table over a JSON Lines file of samples. */
export function measure(path: string): Score {
  const table = loadTensionTable(bundledContent);
  const samples: Sample[] = Deno.readTextFileSync(path).trim().split("\n").map((line) => JSON.parse(line));
  const score: Score = { samples: samples.length, found: [], missed: [], falseAlarms: [] };
  const name = (titles: string[]): string => titles.toSorted().join(" | ");
  for (const sample of samples) {
    const { principles, tensions } = "principles" in sample
      ? sample
      : { principles: [sample.a, sample.b], tensions: sample.tension ? [[sample.a.title, sample.b.title]] : [] };
    const expected = new Set(tensions.map(name));
    for (const { a, b, scenario } of detectTensions(table, principles)) {
      const pair = name([a.title, b.title]);
      if (expected.delete(pair)) score.found.push(pair);
      else score.falseAlarms.push(`${pair} (${scenario})`);
    }
    score.missed.push(...expected);
  }
  return score;
}

if (import.meta.main) {
  const named = Deno.args.filter((argument) => argument !== "--mistakes");
  const fixtures = [...Deno.readDirSync(join(ROOT, "fixtures"))].filter(({ name }) => name.startsWith("tension-"));
  for (const path of named.length ? named : fixtures.map(({ name }) => join(ROOT, "fixtures", name)).sort()) {
    const { samples, found, missed, falseAlarms } = measure(path);
    const share = (others: string[]): string => {
      const total = found.length + others.length;
      return `${found.length}/${total}${total ? ` (${Math.round(100 * found.length / total)}%)` : ""}`;
    };
    console.log(`${basename(path)}: ${samples} samples, precision ${share(falseAlarms)}, recall ${share(missed)}`);
    if (!Deno.args.includes("--mistakes")) continue;
    for (const pair of falseAlarms) console.log(`  false alarm: ${pair}`);
    for (const pair of missed) console.log(`  missed: ${pair}`);
  }
}
