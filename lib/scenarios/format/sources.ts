import { posix } from "node:path";
import { HelixError } from "../../base/errors.ts";
import { decode, isLitter, readBytes, requireFolder, stat, walk } from "../../base/files.ts";
import { confine } from "../../base/paths.ts";
import { normalise } from "../../base/text.ts";
import type { TextFile } from "../../checks/expectations/lines.ts";
import { files } from "../../project/assets/fixtures.ts";

/** A project's files, by path from its top folder. */
export type Files = Map<string, string | Uint8Array>;

/** What a scenario file can name: the files of its own folder, and with `fixture:` those of the recipe app. */
export interface Sources {
  /** The names of the scenario files. */
  scenarios(): string[];
  /** Throws when there is no such file. */
  file(reference: string): TextFile;
  /** Throws when there is no such folder. */
  folder(reference: string): Files;
}

const FIXTURE = "fixture:";
const SCENARIO_FILE = /^[^./][^/]*\.ya?ml$/;

function missing(kind: string, reference: string): HelixError {
  return new HelixError(`There is no ${kind} "${reference}"`, {
    help: `Give a path from the scenario's folder, or "${FIXTURE}" and a path in the recipe app`,
  });
}

function bundledPath(reference: string): string {
  return reference.startsWith(FIXTURE)
    ? posix.join("fixtures/recipe-app", reference.slice(FIXTURE.length))
    : posix.join("fixtures/scenarios", reference);
}

/** The scenarios that ship inside helix. */
export const bundledSources: Sources = {
  scenarios: () => [...bundledSources.folder(".").keys()].filter((path) => SCENARIO_FILE.test(path)),
  file(reference) {
    const path = bundledPath(reference);
    if (!Object.hasOwn(files, path)) throw missing("file", reference);
    return { path, text: files[path] };
  },
  folder(reference) {
    const prefix = posix.join(bundledPath(reference), "/");
    const paths = Object.keys(files).filter((path) => path.startsWith(prefix));
    if (!paths.length) throw missing("folder", reference);
    return new Map(paths.map((path) => [path.slice(prefix.length), files[path]]));
  },
};

/** A user's folder of scenarios. No read leaves it. `shown` names it in errors. */
export function folderSources(dir: string, shown: string): Sources {
  requireFolder(dir, shown);
  const read = (reference: string): Uint8Array => {
    const bytes = readBytes(confine(dir, reference), posix.join(shown, reference));
    if (!bytes) throw missing("file", reference);
    return bytes;
  };
  return {
    scenarios: () => walk(dir, (path) => SCENARIO_FILE.test(path)),
    file(reference) {
      if (reference.startsWith(FIXTURE)) return bundledSources.file(reference);
      const path = posix.join(shown, reference);
      return { path, text: normalise(decode(read(reference), path)) };
    },
    folder(reference) {
      if (reference.startsWith(FIXTURE)) return bundledSources.folder(reference);
      const folder = confine(dir, reference);
      if (!stat(folder)?.isDirectory) throw missing("folder", reference);
      const paths = walk(folder, (_, { name }) => name !== ".git" && !isLitter(name));
      return new Map(paths.map((path) => [path, read(posix.join(reference, path))]));
    },
  };
}
