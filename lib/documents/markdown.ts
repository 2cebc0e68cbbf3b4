import { matchesAt } from "../base/text.ts";

/** A heading outside any fence, comment, list or quote. */
export interface Heading {
  level: number;
  /** As written, without the `#` marks. */
  text: string;
  line: number;
  /** The offset of its line in the body. */
  start: number;
}

/** A Markdown body as every command sees it. */
export interface Markdown {
  /** The body with code blocks and HTML comments turned to spaces, so offsets and lines are the body's own. */
  prose: string;
  headings: Heading[];
  /** The line of the file on which the body starts. */
  firstLine: number;
}

const QUOTE = -1;
const LIST_MARKER = /(?:[-+*]|\d{1,9}[.)])(?:[ \t]{1,4}(?![ \t])|[ \t]|(?=\n|$))/y;
const FENCE = /`{3,}(?![^\n]*`)|~{3,}/y;
const CLOSING_FENCE = /(?:`{3,}|~{3,})(?=[ \t]*(?:\n|$))/y;
/** Unlike CommonMark, this allows the no-break space that pasted text often has. */
const HEADING = /#{1,6}(?=[ \t\n\xa0]|$)/y;
const UNDERLINE = /(?:=+|-+)[ \t]*(?=\n|$)/y;
const RULE = /([-*_])[ \t]*\1[ \t]*\1[-*_ \t]*(?=\n|$)/y;
/** The characters with which anything but a paragraph can start. */
const MARKUP = new Set([..."-+*_=#`~<>0123456789"].map((character) => character.charCodeAt(0)));

/** Follows CommonMark's block structure line by line, as far as headings, code and comments need it. */
class BlockReader {
  readonly headings: Heading[] = [];
  /** The spans to blank, in order. */
  readonly hidden: [number, number][] = [];
  /** Open containers, outermost first: QUOTE, or the width by which a list item's content is indented. */
  #containers: number[] = [];
  #fence = "";
  #paragraph = -1;
  #paragraphLine = 0;
  #commentEnd = 0;
  #nextComment: number;
  /** The cursor on the current line, and the columns of white space just before it that no container has used. */
  #at = 0;
  #indent = 0;

  constructor(readonly body: string, firstLine: number) {
    this.#nextComment = body.indexOf("<!--");
    for (let start = 0, line = firstLine; start < body.length; line++) {
      const newline = body.indexOf("\n", start);
      const end = newline === -1 ? body.length : newline;
      if (start >= this.#commentEnd) this.#readLine(start, end, line);
      if (this.#nextComment !== -1 && this.#nextComment < end) this.#readComments(start, end);
      start = end + 1;
    }
  }

  #match(pattern: RegExp): number {
    pattern.lastIndex = this.#at;
    return pattern.test(this.body) ? pattern.lastIndex - this.#at : 0;
  }

  #skipSpace(): void {
    for (
      let code = this.body.charCodeAt(this.#at);
      code === 32 || code === 9;
      code = this.body.charCodeAt(++this.#at)
    ) {
      this.#indent += code === 9 ? 4 - (this.#indent % 4) : 1;
    }
  }

  #enterQuote(): boolean {
    if (this.#indent > 3 || this.body[this.#at] !== ">") return false;
    this.#at += this.body[this.#at + 1] === " " ? 2 : 1;
    this.#indent = 0;
    this.#skipSpace();
    return true;
  }

  /** Moves past the prefixes of the open containers, and returns how many this line continues. */
  #continueContainers(end: number): number {
    let depth = 0;
    for (; depth < this.#containers.length; depth++) {
      const width = this.#containers[depth];
      if (width === QUOTE ? !this.#enterQuote() : this.#at < end && this.#indent < width) break;
      if (width !== QUOTE) this.#indent -= width;
    }
    return depth;
  }

  #readLine(start: number, end: number, line: number): void {
    this.#at = start;
    this.#indent = 0;
    this.#skipSpace();
    let depth = this.#continueContainers(end);
    if (this.#fence && depth === this.#containers.length) {
      const closes = this.#indent < 4 && this.body.startsWith(this.#fence, this.#at) && this.#match(CLOSING_FENCE);
      if (closes) this.#fence = "";
      return this.#hide(start, end);
    }
    this.#fence = "";
    while (this.#at < end && this.#indent < 4 && MARKUP.has(this.body.charCodeAt(this.#at))) {
      if (this.#readLeaf(start, end, line, depth)) return this.#close(depth);
      const width = this.#openContainer(depth);
      if (!width) break;
      this.#close(depth++);
      this.#containers.push(width);
    }
    if (this.#at >= end) return this.#close(depth);
    if (this.#paragraph !== -1) return;
    this.#close(depth);
    if (this.#indent >= 4) return this.#hide(this.#at, end);
    this.#paragraph = start;
    this.#paragraphLine = line;
  }

  /** Ends the paragraph, and the containers beyond `depth`. */
  #close(depth: number): void {
    this.#paragraph = -1;
    while (this.#containers.length > depth) this.#containers.pop();
  }

  /** Moves past a quote or list marker and returns the container that it opens, or 0. */
  #openContainer(depth: number): number {
    if (this.#enterQuote()) return QUOTE;
    const length = this.#match(LIST_MARKER);
    if (!length) return 0;
    const marker = this.body.slice(this.#at, this.#at + length);
    // Inside a paragraph, "2024. That year" is a wrapped sentence and not a list.
    if (this.#paragraph !== -1 && depth === this.#containers.length && !/^(?:[-+*]|1[.)])[ \t]/.test(marker)) return 0;
    const width = this.#indent + length + (marker === marker.trimEnd() ? 1 : 0);
    this.#at += length;
    this.#indent = 0;
    this.#skipSpace();
    return width;
  }

  /** Reads a fence, heading, rule or comment that starts at the cursor, and says whether there was one. */
  #readLeaf(start: number, end: number, line: number, depth: number): boolean {
    const { body } = this;
    const first = body[this.#at];
    if (first === "`" || first === "~") {
      this.#fence = body.slice(this.#at, this.#at + this.#match(FENCE));
      if (this.#fence) this.#hide(this.#at, end);
      return this.#fence !== "";
    }
    if (first === "#") {
      const level = this.#match(HEADING);
      if (level && !depth) {
        this.headings.push({ level, text: headingText(body.slice(this.#at + level, end)), line, start });
      }
      return level > 0;
    }
    if (first === "<") return body.startsWith("<!--", this.#at);
    if (this.#paragraph !== -1 && depth === this.#containers.length && this.#match(UNDERLINE)) {
      const text = headingText(
        body.slice(this.#paragraph, start).trim().split("\n").map((part) => part.trim()).join(" "),
      );
      if (!depth) {
        this.headings.push({ level: first === "=" ? 1 : 2, text, line: this.#paragraphLine, start: this.#paragraph });
      }
      return true;
    }
    return this.#match(RULE) > 0;
  }

  /** Hides the comments that open on this line. One that starts a block runs to its end, as in CommonMark. */
  #readComments(start: number, end: number): void {
    while (this.#nextComment !== -1 && this.#nextComment < end) {
      const open = this.#nextComment;
      let resume = open + 4;
      if (open >= (this.hidden.at(-1)?.[1] ?? 0) && !inCodeSpan(this.body, open)) {
        const block = open === this.#at && open >= start;
        const closing = block ? /-->|$/g : /-->|\n[ \t]*\n|$/g;
        closing.lastIndex = open + 2;
        const closed = closing.exec(this.body)![0] === "-->";
        resume = closing.lastIndex;
        if (closed || block) this.#hide(open, this.#commentEnd = resume);
      }
      this.#nextComment = this.body.indexOf("<!--", resume);
    }
  }

  #hide(start: number, end: number): void {
    if (start < end) this.hidden.push([start, end]);
  }
}

function headingText(written: string): string {
  const text = (written.includes("<!--") ? written.replace(/<!--.*?-->/g, "") : written).trim();
  return text.endsWith("#") ? text.replace(/(?:^|[ \t])#+$/, "").trimEnd() : text;
}

/** How far back a code span is looked for, which keeps a file that is one long line linear. */
const SPAN_REACH = 2000;

/** Whether an offset lies inside an inline code span on its line. */
export function inCodeSpan(text: string, offset: number): boolean {
  const before = text.slice(Math.max(0, offset - SPAN_REACH), offset);
  let open = "";
  for (const [ticks] of matchesAt(before.slice(before.lastIndexOf("\n") + 1), "`", /`+/y)) {
    open = open === ticks ? "" : open || ticks;
  }
  return open !== "" && text.slice(offset, offset + SPAN_REACH).split("\n", 1)[0].includes(open);
}

function blank(text: string): string {
  return text.includes("\n") ? text.split("\n").map(blank).join("\n") : " ".repeat(text.length);
}

/** Reads a normalised Markdown body that starts on `firstLine` of its file. Never throws. */
export function readMarkdown(body: string, firstLine = 1): Markdown {
  const { headings, hidden } = new BlockReader(body, firstLine);
  let prose = "";
  let shown = 0;
  for (const [start, end] of hidden) {
    prose += body.slice(shown, start) + blank(body.slice(start, end));
    shown = end;
  }
  return { prose: prose + body.slice(shown), headings, firstLine };
}

/** The offset at which a heading's section ends: the next heading of its level or above, or the end of the body. */
export function sectionEnd({ headings, prose }: Markdown, heading: Heading): number {
  for (let index = headings.indexOf(heading) + 1; index < headings.length; index++) {
    if (headings[index].level <= heading.level) return headings[index].start;
  }
  return prose.length;
}
