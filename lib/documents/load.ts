import { posix } from "node:path";
import { HelixError } from "../base/errors.ts";
import { readText, stat } from "../base/files.ts";
import { compareFindings, type Finding, findingFromError } from "../base/findings.ts";
import { globMatcher } from "../base/glob.ts";
import { isWithin } from "../base/paths.ts";
import type { Project, Workspace } from "../project/project.ts";
import { loadCatalog } from "./catalog.ts";
import { Document } from "./document.ts";
import { readIdentity } from "./identity.ts";
import { locationOf, markdownFiles } from "./locations.ts";
import { recogniser } from "./recognise.ts";
import { readSource, type Source } from "./source.ts";

/** Sees the documents that are not ignored, some at a time, while their text is still in memory. */
export type Visitor = (batch: { document: Document; source: Source }[]) => void;

export interface Loaded {
  documents: Document[];
  /** What was wrong with the files as they were read. */
  findings: Finding[];
}

/** Tests paths against the marker's `ignore`, where naming a folder covers all that is in it. */
export function ignoreMatcher({ marker }: Pick<Project, "marker">): (path: string) => boolean {
  const globs = marker.ignore.map((glob) => glob.replace(/^\.?\/|\/$/g, "")).filter(Boolean);
  return globMatcher(globs.flatMap((glob) => [glob, `${glob}/**`]));
}

/** Throws unless the flow's root exists, for commands whose silence would otherwise read as a pass. */
export function requireRoot({ dir, flow }: Workspace): void {
  if (stat(`${dir}/${flow.root}`)?.isDirectory) return;
  throw new HelixError(`There are no HELIX documents here: ${flow.root}/ does not exist in ${dir}`, {
    help: 'Run "helix init", name the project with -C, or correct "root" in .helix.yml',
  });
}

/** Doing each step for many files in turn keeps its code in the processor's cache. */
const BATCH_CHARACTERS = 2 ** 18;

function* readInBatches(
  dir: string,
  paths: string[],
  findings: Finding[],
): Generator<{ path: string; text: string }[]> {
  let batch: { path: string; text: string }[] = [];
  let size = 0;
  for (const path of paths) {
    try {
      const text = readText(`${dir}/${path}`, path);
      if (text === undefined) {
        throw new HelixError("Cannot read: this link leads nowhere", { help: "Mend or remove it" });
      }
      batch.push({ path, text });
      size += text.length;
    } catch (error) {
      findings.push(findingFromError("unreadable-file", path, error));
    }
    if (size < BATCH_CHARACTERS) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  yield batch;
}

/** Reads the given files of a workspace. One bad file gives a finding, and the rest are still read. */
export function readDocuments(
  workspace: Pick<Project, "dir" | "content" | "marker">,
  paths: string[],
  visit?: Visitor,
): Loaded {
  const recognise = recogniser(loadCatalog(workspace.content));
  const isIgnored = ignoreMatcher(workspace);
  const loaded: Loaded = { documents: [], findings: [] };
  // Only a hash that some stamp records is likely to be asked for. Dependents mostly sort last, so they are read first.
  const recorded = new Set<string | undefined>();
  for (const batch of readInBatches(workspace.dir, paths.toReversed(), loaded.findings)) {
    const sources = batch.map(({ path, text }) => readSource(path, text, loaded.findings));
    const read = batch.map(({ path }, index) => {
      const source = sources[index];
      const identity = readIdentity(source, path, loaded.findings);
      const document = new Document(workspace.dir, path, recognise(path, identity), identity, source.body);
      document.ignored = isIgnored(path);
      loaded.documents.push(document);
      for (const hashes of [identity.review.deps, identity.review.links]) hashes.forEach((_, id) => recorded.add(id));
      return { document, source };
    });
    for (const { document, source } of read) if (recorded.has(document.id)) document.hashNow(source);
    visit?.(read.filter(({ document }) => !document.ignored));
  }
  return { documents: loaded.documents.reverse(), findings: loaded.findings.sort(compareFindings) };
}

/** Reads a flow's documents: those under its root, its principles, and the types that live outside any root. */
export function loadDocuments(workspace: Workspace, visit?: Visitor): Loaded {
  const { dir, flow, flows, content } = workspace;
  const nested = flows.filter(({ root }) => root !== flow.root && isWithin(flow.root, root));
  const paths = markdownFiles(dir, flow.root).filter((path) => !nested.some(({ root }) => path.startsWith(`${root}/`)));
  for (const type of loadCatalog(content).values()) {
    const location = locationOf(type, flow);
    if (location.includes("{") && !isWithin(flow.root, location)) {
      paths.push(...markdownFiles(dir, posix.dirname(location)));
    }
  }
  if (!paths.includes(flow.principles) && stat(`${dir}/${flow.principles}`)) paths.push(flow.principles);
  return readDocuments(workspace, paths, visit);
}
