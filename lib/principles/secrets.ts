const SECRETS: [kind: string, pattern: RegExp][] = [
  ["a private key", /-----BEGIN [A-Z ]{0,20}PRIVATE KEY/g],
  ["an access key", /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b|\bAIza[\w-]{35}/g],
  [
    "an API token",
    /\b(?:gh[pousr]_|github_pat_|glpat-|npm_|hf_|dapi|xox[abeprs]-|sk-|[sr]k_(?:live|test)_)(?=[\w-]{0,60}\d)[\w-]{16,}/g,
  ],
  ["a signed token", /\beyJ[\w-]{8,500}\.eyJ[\w-]{8,}|\bBearer (?=[\w.~+/-]{0,60}\d)[\w.~+/-]{20,}/g],
  ["a password in a URL", /:\/\/[^\s:@/]{1,100}:(?![$<{*]|pass(?:word)?@)[^\s@/]{3,200}@/g],
  [
    "a password or key",
    /(?:password|passwd|secret|token|(?:api|access|secret)[ _-]?key)["'`*]*(?: ?[:=]| is) ?["'`]?(?=[^\s"'`]{0,60}\d)(?=[^\s"'`]{0,60}[a-z])(?![$<{[]|https?:|\d+-|(?:sha|aes|argon|base|pbkdf|oauth)-?\d)[^\s"'`]{8,}/gi,
  ],
];

/** Where a text looks as if it holds a secret, in order. The secret itself is left out, so that no log repeats it. */
export function findSecrets(text: string): { kind: string; offset: number }[] {
  return SECRETS.flatMap(([kind, pattern]) => [...text.matchAll(pattern)].map(({ index }) => ({ kind, offset: index })))
    .sort((a, b) => a.offset - b.offset);
}
