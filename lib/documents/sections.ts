import { slugify } from "../base/text.ts";
import { type Heading, type Markdown, sectionEnd } from "./markdown.ts";

/** A heading as it is compared: without case, numbering, emphasis, emoji or punctuation, and with "&" as "and". */
export function sectionKey(heading: string): string {
  return slugify(heading.replaceAll("&", " and ").replace(/^[^\p{L}\p{N}]*(?:\d+(?:\.\d+)*[.):]?|[IVX]+\.)\s/u, ""));
}

/** The keys that a heading answers to: its own, and the one without a trailing qualifier such as "(for now)". */
export function headingKeys(heading: string): string[] {
  const qualifier = heading.search(/\s[(\[—–]|\s-\s|:\s/);
  return qualifier > 0 ? [sectionKey(heading), sectionKey(heading.slice(0, qualifier))] : [sectionKey(heading)];
}

/** The first heading with this name, at any level, and the prose from that heading to the end of its section. */
export function findSection(markdown: Markdown, name: string): { heading: Heading; prose: string } | undefined {
  const key = sectionKey(name);
  const heading = markdown.headings.find(({ text }) => headingKeys(text).includes(key));
  return heading && { heading, prose: markdown.prose.slice(heading.start, sectionEnd(markdown, heading)) };
}
