import type { Workspace } from "../project/project.ts";
import { parsePrinciples, type Principle } from "./parse.ts";
import { type ActivePrinciples, readPrinciplesText } from "./resolve.ts";

/**
 * The principles that a mode gets. Under `injection: selective`, those marked only for other modes are cut out, with
 * the resolutions that then settle nothing. The rest keep their numbers, so references by number still hold.
 */
export function forMode({ marker }: Workspace, active: ActivePrinciples, mode: string): ActivePrinciples {
  if (marker.injection !== "selective") return active;
  const { body, principles, resolutions } = parsePrinciples(active);
  const applies = ({ modes }: Principle): boolean => !modes.length || modes.includes(mode);
  const moot = resolutions.filter(({ pairs, references }) =>
    pairs.length
      ? !pairs.some((pair) => pair.every(applies))
      : references.length && !references.some(({ principle }) => applies(principle))
  );
  let kept = active.text.slice(0, active.text.length - body.length);
  let at = 0;
  for (
    const { start, end } of [...principles.filter((one) => !applies(one)), ...moot].sort((a, b) => a.start - b.start)
  ) {
    kept += body.slice(at, start);
    at = Math.max(at, end + (body[end + 1] === "\n" && body[start - 2] === "\n" ? 2 : 1));
  }
  return readPrinciplesText(active.source, active.path, kept + body.slice(at));
}
