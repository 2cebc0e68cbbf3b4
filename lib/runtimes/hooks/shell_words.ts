// Reads a command line as far as the guard needs: which programs run, with which words, and where output goes.

/** One program with its arguments, unquoted. Variables and globs are left as written. */
export interface SimpleCommand {
  words: string[];
  /** The files that its output is redirected to. */
  outputs: string[];
  /** Its here-documents and here-strings. */
  input: string;
}

/** Where a subshell opens or closes, which matters because a `cd` in it ends with it. */
export type ShellStep = SimpleCommand | "(" | ")";

const REDIRECTION = /(?:\d*|&)(>>|>\||>&|<>|>|<<<|<<-?|<&|<)/y;
const SUBSTITUTION = /\$\(|`/y;
const NESTING_LIMIT = 50;

class Scanner {
  readonly steps: ShellStep[] = [];
  #at = 0;
  #depth = 0;

  constructor(readonly text: string, readonly escape: string) {}

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.text);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  /** Reads the commands inside `$(…)` or backticks, if one starts here. */
  #substitution(): boolean {
    const opening = this.escape === "\\" && this.#depth < NESTING_LIMIT && this.#take(SUBSTITUTION);
    if (opening) this.#subshell(opening[0] === "`" ? "`" : ")");
    return Boolean(opening);
  }

  #subshell(closing: string): void {
    this.#depth++;
    this.steps.push("(");
    this.list(closing);
    this.steps.push(")");
    this.#depth--;
  }

  #doubleQuoted(): string {
    let word = "";
    while (this.#at < this.text.length && !this.#take(/"/y)) {
      if (this.#substitution()) word += "$()";
      else if (this.text[this.#at] === this.escape && this.#take(/.(?=["$`\\])/y)) word += this.text[this.#at++];
      else word += this.text[this.#at++];
    }
    return word;
  }

  #word(closing?: string): string {
    let word = "";
    for (let next; (next = this.text[this.#at]) && next !== closing && !" \t\r\n;&|<>()".includes(next);) {
      if (this.#substitution()) word += "$()";
      else if (this.#take(/\$?'/y)) word += this.#take(/([^']*)'?/y)![1];
      else if (this.#take(/"/y)) word += this.#doubleQuoted();
      else if (next === this.escape) word += this.#take(/.(?:\r?\n|(.?))/y)![1] ?? "";
      else word += this.text[this.#at++];
    }
    return word;
  }

  #hereDocument(delimiter: string): string {
    let body = "";
    for (let line; (line = this.#take(/[^\n]*\n|[^\n]+/y)?.[0]) && line.trim() !== delimiter;) body += line;
    return body;
  }

  /** Reads commands up to the end of the text, or past `closing`. */
  list(closing?: string): void {
    let command: SimpleCommand = { words: [], outputs: [], input: "" };
    let pending: [SimpleCommand, string][] = [];
    const finish = (): void => {
      if (command.words.length || command.outputs.length) this.steps.push(command);
      command = { words: [], outputs: [], input: "" };
    };
    const blanks = /(?:[ \t\r]|\\\r?\n)*(?:#[^\n]*)?/y;
    for (let next; this.#take(blanks) && (next = this.text[this.#at]) && next !== closing;) {
      const operator = this.#take(REDIRECTION)?.[1];
      if (operator) {
        this.#take(/[ \t]*/y);
        const target = this.#word(closing);
        if (operator === "<<<") command.input += target;
        else if (operator.startsWith("<<")) pending.push([command, target]);
        else if (operator.includes(">") && !/^[\d-]?$/.test(target)) command.outputs.push(target);
      } else if (this.#take(/[\n;&|()]/y)) {
        finish();
        if (next === "(" && this.#depth < NESTING_LIMIT) this.#subshell(")");
        if (next !== "\n") continue;
        for (const [reader, delimiter] of pending) reader.input += this.#hereDocument(delimiter);
        pending = [];
      } else command.words.push(this.#word(closing));
    }
    this.#at++;
    finish();
  }
}

/** The commands of a POSIX shell's or PowerShell's command line, in the order that they run. Never throws. */
export function readShell(line: string, { powershell = false } = {}): ShellStep[] {
  const scanner = new Scanner(line, powershell ? "`" : "\\");
  scanner.list();
  return scanner.steps;
}
