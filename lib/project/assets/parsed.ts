import * as v from "valibot";
import { readYaml } from "../../base/yaml.ts";
import { files as method } from "./method.ts";

/** The YAML of the bundled types, modes and concerns, parsed at build time: it would add a fifth to a short command. */
export const files: Record<string, unknown> = Object.fromEntries(
  Object.entries(method).filter(([path]) => /\/(meta\.yml|modes\.yml|concern\.md)$/.test(path)).map(([path, text]) => [
    path,
    readYaml(path.endsWith(".md") ? text.split(/^---$/m)[1] : text, { path }, v.unknown()),
  ]),
);
