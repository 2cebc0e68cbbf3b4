import { posix } from "node:path";
import { HelixError, Refusal } from "../base/errors.ts";
import { stat } from "../base/files.ts";
import { slugify } from "../base/text.ts";
import { withLock, writeWithin } from "../base/write.ts";
import { yamlScalar } from "../base/yaml.ts";
import type { ArtifactType } from "../documents/catalog.ts";
import { type Document, isCurrent } from "../documents/document.ts";
import { locationOf } from "../documents/locations.ts";
import { isYamlType, readTemplate } from "../documents/template.ts";
import type { Workspace } from "../project/project.ts";
import { findDocuments, type Graph, type GraphNode, loadGraph } from "./graph.ts";
import { nodeOf, upstream } from "./impact.ts";

export interface Created {
  id: string;
  path: string;
  dependsOn: string[];
}

/** Keeps file names far below every file system's limit, even in scripts of three bytes a letter. */
const LONGEST_SLUG = 60;

/** The numbers that a document uses up: its id's, and its file name's. */
function numbersOf({ id, path }: Document): number[] {
  return [id ?? "", posix.basename(path)].flatMap((name) => /^[a-z]+-(\d+)(?!\d|-\d\d-\d\d)/i.exec(name)?.[1] ?? [])
    .map(Number);
}

/** The named parents; then, for each other upstream type, the one document that is plainly meant, if there is one. */
function chooseParents(graph: Graph, type: ArtifactType, named: GraphNode[]): GraphNode[] {
  const parents = [...named];
  for (const wanted of type.upstream) {
    if (parents.some((parent) => parent.type?.id === wanted)) continue;
    const candidates = [...graph.nodes.values()].filter((node) => node.type?.id === wanted && isCurrent(node));
    if (candidates.length === 1 && (!parents.length || !candidates[0].type!.output.location.includes("{"))) {
      parents.push(candidates[0]);
      continue;
    }
    // Among many, a story's design is the one that rests on the story or on its feature.
    const family = new Set(
      [...parents, ...upstream(graph, parents).map(({ node }) => node)]
        .filter((node) => node.type?.output.location.includes("{")).map(({ id }) => id),
    );
    const related = candidates.filter(({ id, edges }) => family.has(id) || edges.some((edge) => family.has(edge.id)));
    if (related.length === 1) parents.push(related[0]);
  }
  return parents;
}

function chooseNumber(graph: Graph, type: ArtifactType, parents: GraphNode[]): string {
  const prefix = type.output.id.replace(/\{number\}.*/, "");
  const siblings = graph.documents.filter((document) => document.type === type || document.id?.startsWith(prefix));
  const taken = new Set(siblings.flatMap(numbersOf));
  const source = parents.find((parent) => parent.type && parent.type.id === type.output.number_from);
  const [shared] = source ? numbersOf(source) : [];
  const next = [...taken].reduce((a, b) => Math.max(a, b), 0) + 1;
  return String(shared === undefined || taken.has(shared) ? next : shared).padStart(3, "0");
}

function frontmatter(id: string, dependsOn: string[]): string {
  const edges = dependsOn.map((target) => `\n    - ${yamlScalar(target)}`).join("") || " []";
  return `---\nddx:\n  id: ${yamlScalar(id)}\n  status: draft\n  depends_on:${edges}\n---\n\n`;
}

function namedParents(workspace: Workspace, graph: Graph, names: string[]): GraphNode[] {
  return names.map((name) => {
    const [document, ...more] = findDocuments(workspace, graph, name);
    const node = more.length ? undefined : nodeOf(graph, document);
    if (node) return node;
    throw new HelixError(`Cannot depend on "${name}": it is not one document with an id`, {
      help: "Name it by its id",
    });
  });
}

/** Writes a new document from its template, with edges only to documents that exist. Never overwrites. */
export function createDocument(
  workspace: Workspace,
  type: ArtifactType,
  title: string,
  parentNames: string[],
): Created {
  const location = locationOf(type, workspace.flow);
  const slug = slugify([...slugify(title)].slice(0, LONGEST_SLUG).join(""));
  if (!slug && location.includes("{slug}")) {
    throw new HelixError(`A new ${type.id} needs a title`, { help: `Run: helix new ${type.id} "<title>"` });
  }
  return withLock(workspace.dir, () => {
    const graph = loadGraph(workspace);
    const parents = chooseParents(graph, type, namedParents(workspace, graph, parentNames));
    const values: Record<string, string> = {
      slug,
      title: title.replace(/\s+/g, " ").trim() || type.name,
      number: chooseNumber(graph, type, parents),
      date: new Date().toISOString().slice(0, 10),
      parent: parents.find((parent) => parent.type?.id === type.upstream[0])?.id ?? "[TODO: its id]",
    };
    const fill = (text: string, name: RegExp): string => text.replace(name, (written, key) => values[key] ?? written);
    const [path, id] = [location, type.output.id].map((pattern) => fill(pattern, /\{(\w+)\}/g));
    values.id = id;
    const existing = stat(`${workspace.dir}/${path}`, { follow: false }) ? path : graph.nodes.get(id)?.path ??
      graph.documents.find((document) => document.path.toLowerCase() === path.toLowerCase())?.path;
    if (existing) throw new Refusal("This document already exists", { path: existing, help: "Edit it instead" });
    const principles = type.follows_principles ? graph.principles?.id : undefined;
    const dependsOn = [...new Set([...parents.map(({ id }) => id), ...principles ? [principles] : []])];
    const body = fill(readTemplate(workspace.content, type), /\{\{(\w+)\}\}/g);
    writeWithin(workspace.dir, path, isYamlType(type) ? body : frontmatter(id, dependsOn) + body);
    return { id, path, dependsOn: isYamlType(type) ? [] : dependsOn };
  });
}
