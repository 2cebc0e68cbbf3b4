import { HelixError } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import { withLock } from "../../base/write.ts";
import { requireRoot } from "../../documents/load.ts";
import { findDocuments, type Graph, type GraphNode, loadGraph } from "../../graph/graph.ts";
import { nodeOf } from "../../graph/impact.ts";
import type { ReviewPatch } from "../../graph/review_edit.ts";
import { describeReasons, findStale, findUnadopted, type Reason } from "../../graph/stale.ts";
import { clearingPatch, reviewPatch, writeReview } from "../../graph/stamp.ts";
import type { Workspace } from "../../project/project.ts";
import type { Context } from "../context.ts";
import { warnOfUnread } from "../findings_text.ts";
import { print, printError, printJson, warn } from "../output.ts";

interface Options {
  all?: boolean;
  cosmetic?: boolean;
  adoptPrinciples?: boolean;
  json?: boolean;
}

/** The cosmetic reasons of each stale document, with the hash of the upstream version that was judged. */
type Cosmetic = Map<string, { reason: Reason; hash: string }[]>;

async function findCosmetic(workspace: Workspace): Promise<Cosmetic> {
  const graph = loadGraph(workspace);
  const stale = findStale(graph);
  const changes = await (await import("../../graph/changes.ts")).explainChanges(workspace, graph, stale);
  return new Map(stale.map(({ node, reasons }) => [
    node.id,
    reasons.filter((reason) => changes.get(reason)?.cosmetic)
      .map((reason) => ({ reason, hash: changes.get(reason)!.upstream.hash })),
  ]));
}

function chooseNodes(workspace: Workspace, graph: Graph, names: string[]): GraphNode[] {
  if (!names.length) return [...graph.nodes.values()].filter(({ ignored }) => !ignored);
  const nodes = names.flatMap((name) => {
    const found = findDocuments(workspace, graph, name).flatMap((document) => nodeOf(graph, document) ?? []);
    if (found.length) return found;
    throw new HelixError("Cannot stamp a document that has no id of its own", {
      path: name,
      help: 'Give it a "ddx:" block with an "id:", or run "helix verify" to see why its id is not read',
    });
  });
  return [...new Set(nodes)];
}

/** Decides what to record in a document: a whole review, or only what the flags name. */
function patcher(graph: Graph, options: Options, cosmetic?: Cosmetic): (node: GraphNode) => ReviewPatch {
  const now = new Date();
  if (!cosmetic && !options.adoptPrinciples) return (node) => reviewPatch(graph, node, now) ?? {};
  const unadopted = new Set(options.adoptPrinciples ? findUnadopted(graph) : []);
  // An upstream that changed again while git was being read is no longer the version that was judged.
  const isAsJudged = ({ reason, hash }: { reason: Reason; hash: string }): boolean =>
    (reason.kind === "principles" ? graph.principles : graph.nodes.get(reason.id))?.hash === hash;
  return (node) => {
    const reasons = (cosmetic?.get(node.id) ?? []).filter(isAsJudged).map(({ reason }) => reason);
    return clearingPatch(graph, node, unadopted.has(node) ? [...reasons, { kind: "principles", id: "" }] : reasons);
  };
}

function stamp(
  context: Context,
  workspace: Workspace,
  names: string[],
  options: Options,
  cosmetic?: Cosmetic,
): string[] {
  const graph = loadGraph(workspace);
  warnOfUnread(graph.findings);
  const patchFor = patcher(graph, options, cosmetic);
  const nodes = chooseNodes(workspace, graph, names);
  const stamped: string[] = [];
  for (const node of nodes) {
    const patch = patchFor(node);
    if (!Object.keys(patch).length) continue;
    try {
      writeReview(workspace, node, patch);
      stamped.push(node.path);
    } catch (error) {
      printError(error);
      context.exitCode = 2;
    }
  }
  if (names.length) warnOfRemaining(graph, nodes);
  return stamped;
}

/** A stamp cannot clear a missing or stale upstream, which would otherwise look like a stamp that did not work. */
function warnOfRemaining(graph: Graph, nodes: GraphNode[]): void {
  const ids = new Set(nodes.map(({ id }) => id));
  for (const { node, reasons } of findStale(graph).filter(({ node }) => ids.has(node.id))) {
    warn(`${node.id} is still stale: ${describeReasons(reasons)}`);
  }
}

export function register(context: Context): void {
  context.command("stamp [documents...]", "Record that documents were reviewed against their upstreams", [
    "helix stamp TD-003",
    "helix stamp docs/helix/02-design",
    "helix stamp --cosmetic",
  ])
    .option("--all", "stamp every document")
    .option("--cosmetic", "clear only the changes that are ticked boxes or white space")
    .option("--adopt-principles", "record the present principles where there is no record yet, and nothing else")
    .option("--json", "print JSON")
    .action(async (names: string[], options: Options) => {
      if (!names.length && !options.all && !options.cosmetic && !options.adoptPrinciples) {
        throw new HelixError("Nothing was named to stamp", { help: "Give ids or paths, or use --all" });
      }
      const workspace = context.workspace();
      requireRoot(workspace);
      const cosmetic = options.cosmetic ? await findCosmetic(workspace) : undefined;
      const stamped = withLock(workspace.dir, () => stamp(context, workspace, names, options, cosmetic));
      if (options.json) return printJson({ stamped });
      const summary = stamped.length || context.exitCode
        ? `Stamped ${count(stamped.length, "document")}.`
        : "Nothing needed a stamp.";
      print([...stamped.map((path) => `stamped ${path}`), summary].join("\n"));
    });
}
