/** The files that an `apply_patch` text adds, updates, deletes or moves to, as the model wrote their paths. */
export function patchedPaths(patch: string): string[] {
  const headers = patch.matchAll(/^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to):(.+)$/gm);
  return [...headers].map(([, path]) => path.trim());
}
