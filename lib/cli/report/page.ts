import { createHash } from "node:crypto";
import { files } from "../../project/assets/report.ts";
import type { Report } from "./shape.ts";

/** The line near the top of every report by which helix knows one. */
export const SIGNATURE = '<meta name="generator" content="helix report">';

const allow = (inline: string): string => `'sha256-${createHash("sha256").update(inline).digest("base64")}'`;

/** A report as one HTML file. The project's text is only in the JSON, and the policy lets nothing else load or run. */
export function renderPage(report: Report): string {
  const [style, script] = [files["lib/cli/report/static/report.css"], files["report.js"]];
  const policy = `default-src 'none'; script-src ${allow(script)}; style-src ${allow(style)}; img-src data:; ` +
    "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'";
  const parts: Record<string, string> = {
    head: `${SIGNATURE}<meta http-equiv="Content-Security-Policy" content="${policy}"><style>${style}</style>`,
    data: `<script type="application/json" id="data">${JSON.stringify(report).replaceAll("<", "\\u003c")}</script>`,
    script: `<script type="module">${script}</script>`,
  };
  return files["lib/cli/report/static/page.html"].replace(/<!-- (head|data|script) -->/g, (_, name) => parts[name]);
}
