import { Refusal } from "../../base/errors.ts";
import { type Catalog, findType, loadCatalog } from "../../documents/catalog.ts";
import { readTemplate } from "../../documents/template.ts";
import { createDocument } from "../../graph/create.ts";
import { stampCommand } from "../../graph/stale.ts";
import type { Context } from "../context.ts";
import { columns, print, printJson, style } from "../output.ts";

interface Options {
  for?: string[];
  template?: boolean;
  json?: boolean;
}

function listTypes(catalog: Catalog, json?: boolean): void {
  const types = [...catalog.values()];
  if (json) {
    return printJson({ types: types.map(({ id, activity, name, summary }) => ({ id, activity, name, summary })) });
  }
  const groups = [...Map.groupBy(types, ({ activity }) => activity)].map(([activity, types]) =>
    `${style.bold(activity)}\n${columns(types.map(({ id, summary }) => [id, summary]), "  ")}`
  );
  print(`${groups.join("\n\n")}\n\nStart one with: helix new TYPE "Title"`);
}

function create(context: Context, name: string | undefined, words: string[], options: Options): void {
  const { content } = context.project();
  const catalog = loadCatalog(content);
  if (name === undefined) return listTypes(catalog, options.json);
  const type = findType(catalog, name);
  const prompt = content.read(`${type.folder}/prompt.md`).trim();
  if (options.template) {
    const template = readTemplate(content, type).trim();
    return options.json ? printJson({ type: type.id, template, prompt }) : print(template);
  }
  if (type.id === "principles") {
    throw new Refusal("The principles have a command of their own", { help: 'Run "helix frame"' });
  }
  const created = createDocument(context.workspace(), type, words.join(" "), options.for ?? []);
  if (options.json) return printJson({ ...created, type: type.id, prompt });
  const edges = created.dependsOn.length ? `, depends on ${created.dependsOn.join(", ")}` : "";
  const review = created.dependsOn.length ? `, then: ${stampCommand(created.id)}` : ", then: helix verify";
  print(
    `Created ${style.bold(created.path)} (${created.id}${edges})\n\n${prompt}\n\nFill in each [TODO: ...]${review}`,
  );
}

export function register(context: Context): void {
  context.command("new [type] [title...]", "Start a document from its template, or list the types", [
    "helix new prd",
    'helix new feature "Recipe sharing"',
    'helix new story "Post a recipe" --for FEAT-001',
  ])
    .option("--for <id>", "a document that it depends on; repeatable", (id, ids: string[] = []) => [...ids, id])
    .option("--template", "only print the template")
    .option("--json", "print JSON")
    .action((name, words, options) => create(context, name, words, options));
}
