import * as v from "valibot";
import { readYaml } from "../../base/yaml.ts";
import { readAssets } from "./read.ts";

const path = "workflows/tensions.yml";

/** The table of opposed values, parsed at build time. It is large, so only the commands that need it load it. */
export const files: Record<string, unknown> = {
  [path]: readYaml(readAssets("workflows")[path], { path }, v.unknown()),
};
