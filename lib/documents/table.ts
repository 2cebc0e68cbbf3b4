/** A Markdown table whose first row is its header. */
export function table([header, ...rows]: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line)].join("\n");
}

/** Plain text for a cell, in which Markdown must not see a tag. */
export function withoutTags(text: string): string {
  return text.replaceAll("<", "&lt;");
}
