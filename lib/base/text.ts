/** Text as every reader sees it: no byte order mark, and LF line ends. */
export function normalise(raw: string): string {
  const text = raw.charCodeAt(0) === 0xfeff ? raw.slice(1) : raw;
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

/** The line end that lines added to this text should have. */
export function lineEnding(raw: string): string {
  return /\r\n?|\n/.exec(raw)?.[0] ?? "\n";
}

/** Returns a function from an offset in the text to its line. Ascending offsets cost one pass in all. */
export function lineFinder(text: string, firstLine = 1): (offset: number) => number {
  let line = firstLine;
  let lineStart = 0;
  let lineEnd = text.indexOf("\n");
  return (offset) => {
    if (offset < lineStart) [line, lineStart, lineEnd] = [firstLine, 0, text.indexOf("\n")];
    for (; lineEnd !== -1 && lineEnd < offset; lineEnd = text.indexOf("\n", lineStart)) {
      line++;
      lineStart = lineEnd + 1;
    }
    return line;
  };
}

/**
 * The matches of a sticky pattern that start with `opening`. On long text this is many times quicker than `matchAll`,
 * which copies the pattern and tries it at every offset.
 */
export function matchesAt(text: string, opening: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let at = text.indexOf(opening); at !== -1;) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) matches.push(match);
    at = text.indexOf(opening, match ? pattern.lastIndex : at + 1);
  }
  return matches;
}

/** A copy that owns its characters. V8 keeps a whole file in memory for as long as any slice of it lives. */
export function detach(slice: string): string {
  return (" " + slice).slice(1);
}

/** "1 document", "2 documents". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}

/** The first few items, separated by commas, then how many more there are. */
export function abridge(items: readonly string[], most = 5): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

/** Orders strings by code unit, which unlike `localeCompare` is the same on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Lower-case words of any script, joined by dashes. */
export function slugify(text: string): string {
  return text.normalize("NFC").toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
}
