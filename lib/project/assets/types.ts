import * as v from "valibot";
import { readYaml } from "../../base/yaml.ts";
import { files as method } from "./method.ts";

/** Each bundled `meta.yml`, parsed when helix is built: parsing them all would add a fifth to a short command. */
export const files: Record<string, unknown> = Object.fromEntries(
  Object.keys(method).filter((path) => path.endsWith("/meta.yml"))
    .map((path) => [path, readYaml(method[path], { path }, v.unknown())]),
);
