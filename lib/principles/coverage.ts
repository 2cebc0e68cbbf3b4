import type { Content } from "../project/content.ts";
import type { ParsedPrinciples, Principle } from "./parse.ts";
import type { Resolution } from "./resolutions.ts";
import { detectTensions } from "./tensions/detect.ts";
import { loadTensionTable } from "./tensions/table.ts";

/** Two principles that may pull apart, and the entry that settles them, if any does. */
export interface Tension {
  a: Principle;
  b: Principle;
  scenario: string;
  resolution?: Resolution;
}

/** The same for a pair in either order. */
const pairKey = (a: Principle, b: Principle): string => `${Math.min(a.start, b.start)} ${Math.max(a.start, b.start)}`;

/** A tension that a person or an agent saw, for which helix has no scenario of its own. */
export function declaredTension(a: Principle, b: Principle): Tension {
  return {
    a,
    b,
    scenario: `Declared: a decision can favour "${a.title}" or "${b.title}", but not both.`,
  };
}

/** The tensions that the table finds, then those that only the file names, each with the entry that covers it. */
export function findTensions(content: Content, { principles, resolutions }: ParsedPrinciples): Tension[] {
  const tensions = new Map<string, Tension>();
  for (const found of principles.length > 1 ? detectTensions(loadTensionTable(content), principles) : []) {
    tensions.set(pairKey(found.a, found.b), found);
  }
  for (const resolution of resolutions) {
    for (const [a, b] of resolution.pairs) {
      const key = pairKey(a, b);
      if (!tensions.has(key) && !resolution.compatible) tensions.set(key, declaredTension(a, b));
      const tension = tensions.get(key);
      if (tension && resolution.settled) tension.resolution ??= resolution;
    }
  }
  return [...tensions.values()];
}
