import type { YamlScalar } from "../../base/yaml_tree.ts";

/** Characters that go-yaml writes only as escapes. They include everything above U+FFFF. */
const UNPRINTABLE = /[^\t\n\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd]/;
const ESCAPED = /["\\]|[^\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd]/gu;
const WORD = /^[\w.-]+$/;
const SHORT_ESCAPES: Record<string, string> = {
  "\0": "0",
  "\x07": "a",
  "\b": "b",
  "\t": "t",
  "\n": "n",
  "\v": "v",
  "\f": "f",
  "\r": "r",
  "\x1b": "e",
  '"': '"',
  "\\": "\\",
  "\x85": "N",
  "\u2028": "L",
  "\u2029": "P",
};

function escape(character: string): string {
  if (character in SHORT_ESCAPES) return `\\${SHORT_ESCAPES[character]}`;
  const code = character.codePointAt(0)!;
  const [letter, digits] = code <= 0xff ? ["x", 2] as const : code <= 0xffff ? ["u", 4] as const : ["U", 8] as const;
  return `\\${letter}${code.toString(16).toUpperCase().padStart(digits, "0")}`;
}

function singleQuoted(value: string, indent: string): string {
  const text = value.replaceAll("'", "''").replace(/\n+/g, (breaks) => `\n${breaks}${indent}`);
  return `'${text}'`;
}

/** A `|` or `>` scalar: its header, then `comment`, then its lines. */
function block({ value, style }: YamlScalar, indent: string, comment: string): string {
  const chomping = !value.endsWith("\n") ? "-" : value === "\n" || value.endsWith("\n\n") ? "+" : "";
  const header = `${style === "folded" ? ">" : "|"}${/^[ \n]/.test(value) ? "2" : ""}${chomping}`;
  const spread = style === "folded" && !/^\n*[ \t]/.test(value) ? value.replace(/^[^ \t\n].*\n/gm, "$&\n") : value;
  return `${header}${comment}\n${spread.replace(/\n$/, "").replace(/^(?=.)/gm, indent)}`;
}

/** Writes a scalar as go-yaml v3 does. `indent` leads any further lines, and `comment` ends the first. */
export function emitScalar(node: YamlScalar, indent: string, inFlow: boolean, comment = ""): string {
  const { value, style } = node;
  if (style === "plain" && WORD.test(value)) return value + comment;
  const isBlock = style === "literal" || style === "folded" || (style === "plain" && value.includes("\n"));
  const needsEscapes = UNPRINTABLE.test(value) ||
    (isBlock ? inFlow || value === "" || / (?:\n|$)/.test(value) : /\t| \n|\n /.test(value));
  if (style === "double" || needsEscapes) return `"${value.replace(ESCAPED, escape)}"${comment}`;
  if (isBlock) return block(node, indent, comment);
  if (style === "single" || (inFlow && /^$|[:,?[\]{}]/.test(value))) return singleQuoted(value, indent) + comment;
  return value + comment;
}
