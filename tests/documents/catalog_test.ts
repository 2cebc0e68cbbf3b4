import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { templateDrift } from "../../lib/checks/template_drift.ts";
import { verifyProject } from "../../lib/checks/verify.ts";
import { loadCatalog } from "../../lib/documents/catalog.ts";
import { isYamlType } from "../../lib/documents/template.ts";
import { createDocument } from "../../lib/graph/create.ts";
import { bundledContent } from "../../lib/project/content.ts";
import { project, read, workspace } from "../support.ts";

const catalog = loadCatalog(bundledContent);

Deno.test("all 49 types have a prompt, and a template that agrees with their metadata", () => {
  strictEqual(catalog.size, 49);
  deepStrictEqual(templateDrift(bundledContent), []);
  for (const { folder, upstream } of catalog.values()) {
    ok(bundledContent.read(`${folder}/prompt.md`) && bundledContent.read(`${folder}/template.md`));
    deepStrictEqual(upstream.filter((id) => !catalog.has(id)), []);
  }
});

Deno.test("a new document of each type is recognised, and wants only its placeholders filled and a stamp", () => {
  const space = workspace(project());
  const types = [...catalog.values()].filter(({ id }) => id !== "principles");
  const paths = types.map((type) => createDocument(space, type, "First one", []).path);
  const { findings, graphs: [{ documents }] } = verifyProject(space);
  deepStrictEqual(
    findings.filter(({ rule, severity }) => !["unfilled-placeholder", "stale"].includes(rule) && severity !== "note"),
    [],
  );
  for (const [index, type] of types.entries()) {
    ok(!read(space.dir, paths[index]).includes("{{"), type.id);
    ok(findings.some(({ path, rule }) => path === paths[index] && rule === "unfilled-placeholder"), type.id);
    if (!isYamlType(type)) strictEqual(documents.find(({ path }) => path === paths[index]).type, type);
  }
});
