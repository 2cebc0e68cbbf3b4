// @ts-types="npm:@types/picomatch@4.0.2"
import picomatch from "picomatch";

/** Tests `/`-separated paths against globs. Dot files match, and an empty list matches nothing. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  if (!globs.length) return () => false;
  const matches = picomatch(globs.map((glob) => glob.normalize("NFC")), { dot: true, windows: false, nonegate: true });
  return (path) => matches(path.normalize("NFC"));
}

/** A path as a glob that matches only itself. */
export function literalGlob(path: string): string {
  return path.replace(/[\\*?[\]{}()!+@|]/g, "\\$&");
}
