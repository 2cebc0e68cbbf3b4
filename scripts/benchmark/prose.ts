const WORDS = (
  "the a each every user cook recipe request service store index page order account report record must shows keeps " +
  "returns rejects accepts sends reads writes before after within without when while is are has of for from with and " +
  "valid empty current previous shared private first last error result limit second list title owner change version"
).split(" ");

/** Makes seeded filler sentences, so that every run measures the same input. */
export function sentences(seed: number): (words: number) => string {
  let state = seed + 1;
  const word = (): string => WORDS[(state = state * 48271 % 2147483647) % WORDS.length];
  return (words) => `The ${Array.from({ length: words - 1 }, word).join(" ")}.`;
}

/** `make(1)` to `make(length)`, one a line. */
export function lines(length: number, make: (number: number) => string): string {
  return Array.from({ length }, (_, index) => make(index + 1)).join("\n");
}
