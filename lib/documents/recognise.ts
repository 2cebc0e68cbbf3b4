import { posix } from "node:path";
import type { ArtifactType, Catalog } from "./catalog.ts";
import type { Identity } from "./identity.ts";

/** Tells a document's type; undefined for one that fits none. */
export type Recogniser = (path: string, identity: Identity) => ArtifactType | undefined;

/** Recognises types by `ddx.type`, then id, then file name, then folder. Only whole names match, never parts. */
export function recogniser(catalog: Catalog): Recogniser {
  const index = (keys: (type: ArtifactType) => string[]): Map<string, ArtifactType> =>
    new Map([...catalog.values()].flatMap((type) => keys(type).map((key) => [key, type] as const)));
  const names = index(({ id, recognise }) => [id, ...recognise.names]);
  const prefixes = index(({ recognise }) => recognise.prefixes);
  const folders = index(({ recognise }) => recognise.folders);
  const places = index(({ output }) => [output.location.split("/").slice(-2).join("/")]);

  const byName = (name: string): ArtifactType | undefined => {
    const prefix = name.slice(0, Math.max(0, name.indexOf("-")));
    // "us-012" is a story, but "us-east" is not.
    return prefixes.get(prefix) ?? (/^[a-z]+-\d/i.test(name) ? prefixes.get(prefix.toUpperCase()) : undefined) ??
      names.get(name.slice(name.lastIndexOf(".") + 1).toLowerCase());
  };

  return (path, { id, declaredType }) => {
    const declared = declaredType &&
      (names.get(declaredType.toLowerCase()) ?? prefixes.get(declaredType.toUpperCase()));
    const known = declared || (id && byName(id));
    if (known) return known;
    const { name, base, dir } = posix.parse(path);
    if (/^_?(?:readme|index|template)$/i.test(name)) return undefined;
    const folder = posix.basename(dir);
    return byName(name) ?? places.get(`${folder}/${base}`) ?? folders.get(folder);
  };
}
