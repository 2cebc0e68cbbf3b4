import { type ArtifactType, loadCatalog } from "../documents/catalog.ts";
import { type Document, isCurrent } from "../documents/document.ts";
import type { Graph } from "../graph/graph.ts";
import type { Content } from "../project/content.ts";

/** The types that carry authority, highest first, each with the project's current documents of it. */
export function governingDocuments(content: Content, graph: Graph): { type: ArtifactType; documents: Document[] }[] {
  const byType = Map.groupBy(graph.documents.filter(isCurrent), ({ type }) => type);
  return [...loadCatalog(content).values()].filter(({ authority }) => authority).sort((a, b) =>
    a.authority! - b.authority!
  )
    .map((type) => ({ type, documents: byType.get(type) ?? [] }));
}
