import type { Sentence, Stance } from "./stance.ts";

/** Two principles, by index, that say nearly the same words, one wanting what the other turns down. */
export interface Contradiction {
  wanting: number;
  refusing: number;
  /** The words that they disagree on. */
  words: string;
}

/** The words of a sentence that carry its meaning, in the singular, with its stance on each. */
type Claim = Map<string, { text: string; stance: Stance }>;

const FILLER = new Set(
  ("we us you it they them this that is are be been do does has have must should shall will may can always never not no " +
    "nor ever all every each any everything anything only to of for in on at as by with and or use uses used using avoid " +
    "prefer favor over before above than rather instead beats come comes first forbidden banned allowed required")
    .split(" "),
);
/** The share of two sentences' words that they must have in common. */
const OVERLAP = 0.65;

function claimOf({ words, stances }: Sentence): Claim {
  const claim: Claim = new Map();
  words.forEach((text, at) => {
    if (!FILLER.has(text)) claim.set(text.endsWith("s") ? text.slice(0, -1) : text, { text, stance: stances[at] });
  });
  return claim;
}

/** Whether `other` says much the same as `claim`, but wants each of the words that `claim` turns down. */
function opposes(claim: Claim, refused: string[], other: Claim): boolean {
  if (!refused.every((word) => other.get(word)?.stance === 1)) return false;
  let shared = 0;
  for (const word of claim.keys()) if (other.has(word)) shared++;
  return shared / (claim.size + other.size - shared) >= OVERLAP;
}

/** Finds flat disagreements on any subject, such as "always use an ORM" and "never use an ORM". It needs no table. */
export function findContradictions(principles: Sentence[][]): Contradiction[] {
  const claims = principles.flatMap((sentences, principle) =>
    sentences.map((sentence) => ({ principle, claim: claimOf(sentence) }))
  );
  const byWord = new Map<string, typeof claims>();
  for (const entry of claims) {
    for (const word of entry.claim.keys()) if (!byWord.get(word)?.push(entry)) byWord.set(word, [entry]);
  }
  const found: Contradiction[] = [];
  for (const { principle: refusing, claim } of claims) {
    const refused = [...claim.keys()].filter((word) => claim.get(word)!.stance === -1);
    for (const { principle: wanting, claim: other } of byWord.get(refused[0]) ?? []) {
      if (wanting === refusing || !opposes(claim, refused, other)) continue;
      found.push({ wanting, refusing, words: refused.map((word) => claim.get(word)!.text).join(" ") });
    }
  }
  return found;
}
