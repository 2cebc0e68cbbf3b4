import { count } from "../../../base/text.ts";
import type { Cause } from "../shape.ts";
import { type Child, h } from "./dom.ts";

/** A line in which the words that differ from its other version stand out, if the two have enough in common. */
function contrast(line: string, other: string): Child {
  const [words, others] = [line, other].map((text) => text.split(/(?<=\s)|(?=[\s.,;:])/));
  const most = Math.min(words.length, others.length);
  let [start, end] = [0, 0];
  while (start < most && words[start] === others[start]) start++;
  while (start + end < most && words.at(-1 - end) === others.at(-1 - end)) end++;
  if (start + end < most / 3) return line;
  const part = (from: number, to?: number): string => words.slice(from, to).join("");
  return [part(0, start), h("mark", {}, part(start, words.length - end)), part(words.length - end)];
}

/** Pairs each line with its other version, where some lines were replaced by as many others. */
function pairLines(diff: string[]): Map<number, string> {
  const pairs = new Map<number, string>();
  for (const { 1: removed, 2: added, index } of diff.map(([sign]) => sign).join("").matchAll(/(-+)(\++)/g)) {
    if (removed.length !== added.length) continue;
    for (let at = index; at < index + removed.length; at++) {
      pairs.set(at, diff[at + removed.length]).set(at + removed.length, diff[at]);
    }
  }
  return pairs;
}

/** What changed in a document since the version that was reviewed. */
export function diffPanel({ diff, omitted, command, commit, date }: NonNullable<Cause["change"]>): HTMLElement {
  const pairs = pairLines(diff);
  const line = (text: string, index: number): HTMLElement => {
    if (text.startsWith("@@")) return h("div", {}, text.slice(3) || "⋯");
    const content = pairs.has(index) ? contrast(text.slice(1), pairs.get(index)!.slice(1)) : text.slice(1);
    return h(text[0] === "+" ? "ins" : text[0] === "-" ? "del" : "div", { "data-sign": text[0] }, content);
  };
  return h(
    "section",
    { class: "card" },
    h("header", {}, h("p", {}, `What changed since the version reviewed (commit ${commit}, ${date})`)),
    h(
      "div",
      { class: "diff", tabindex: 0, role: "group", "aria-label": "What changed" },
      diff.map(line),
      omitted && h("div", {}, `${count(omitted, "more line")}: `, h("code", {}, command)),
    ),
  );
}
