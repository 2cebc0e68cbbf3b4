import { HelixError } from "../base/errors.ts";
import { sha256 } from "../base/hash.ts";
import { normalise } from "../base/text.ts";
import { canonicalYaml } from "./canonical/emit.ts";
import { parseSource, type Source } from "./source.ts";

/** The content hash that DDx gives a document: its canonical frontmatter, a blank line, and its body. */
export function sourceHash({ yaml, root, body }: Source): string {
  return sha256(root ? `${canonicalYaml(yaml, root)}\n\n${body}` : body);
}

/** The content hash of a file's text. With invalid frontmatter, it is the hash of the whole text. */
export function documentHash(raw: string): string {
  const text = normalise(raw);
  try {
    return sourceHash(parseSource(text, ""));
  } catch (error) {
    if (error instanceof HelixError) return sha256(text);
    throw error;
  }
}
