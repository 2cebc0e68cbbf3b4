import { fileURLToPath } from "node:url";
import { readAssets } from "./read.ts";

/** The report's script as one file for a browser, with the layout library and that library's licence. */
function bundleScript(): string {
  const entry = fileURLToPath(new URL("../../cli/report/browser/main.ts", import.meta.url));
  const args = ["bundle", "--quiet", "--minify", "--platform=browser", entry];
  const { success, stdout, stderr } = new Deno.Command(Deno.execPath(), { args, cwd: import.meta.dirname })
    .outputSync();
  if (!success) throw new Error(`Cannot bundle the report's script: ${new TextDecoder().decode(stderr)}`);
  const licence = Deno.readTextFileSync(new URL("../LICENSE", import.meta.resolve("@dagrejs/dagre")));
  return `/* This script includes dagre and graphlib.\n\n${licence}*/\n${new TextDecoder().decode(stdout)}`;
}

/** The report's page, styles and script. */
export const files: Record<string, string> = { ...readAssets("lib/cli/report/static"), "report.js": bundleScript() };
