import { Refusal } from "../../base/errors.ts";
import type { Tension } from "../../principles/coverage.ts";
import { compatibility } from "../../principles/edit/record.ts";
import { print, style } from "../output.ts";

/** Whether a person is there to answer. */
export function mayAsk(json = false): boolean {
  return !json && !Deno.env.get("HELIX_RUN") && Deno.stdin.isTerminal() && Deno.stdout.isTerminal();
}

/** One line from the terminal. Throws when the user ends the input instead. */
export function ask(question: string): string {
  print(question);
  const answer = prompt(">");
  if (answer === null) throw new Refusal("Stopped. Nothing was changed");
  return answer.trim();
}

/** A pair, and a decision in which the two disagree. */
export function formatTension({ a, b, scenario }: Tension): string {
  return `${style.bold(`"${a.title}" and "${b.title}" may pull apart.`)}\n  ${scenario}`;
}

/** The user's strategy for a tension, or "" if they give none. `otherwise` says what then happens. */
export function askStrategy(tension: Tension, otherwise: string): string {
  const hint = style.dim(`("compatible" if they do not pull apart; Enter ${otherwise})`);
  const answer = ask(`\n${formatTension(tension)}\nWhich wins, and when? ${hint}`);
  return /^"?(?:c|compatible)"?\.?$/i.test(answer) ? compatibility() : answer;
}
