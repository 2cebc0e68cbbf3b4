import type { Finding } from "../../base/findings.ts";
import { RULES } from "../../base/rules.ts";
import { VERSION } from "../../base/version.ts";

/** Findings as a SARIF 2.1.0 log. */
export function sarif(findings: Finding[]): object {
  const rules = Object.entries(RULES).map(([id, [level, text]]) => ({
    id,
    shortDescription: { text },
    defaultConfiguration: { level },
  }));
  const results = findings.map(({ rule, severity, path, line, message, help }) => ({
    ruleId: rule,
    level: severity,
    message: { text: `${message}. ${help}` },
    locations: [{
      physicalLocation: {
        artifactLocation: { uri: path.split("/").map(encodeURIComponent).join("/") },
        region: { startLine: line },
      },
    }],
  }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "helix", version: VERSION, rules } }, results }],
  };
}

/** A finding as a GitHub Actions annotation. No text in it can end the line or start another command. */
export function annotation({ rule, severity, path, line, message, help }: Finding): string {
  const data = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
  const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent);
  const command = severity === "note" ? "notice" : severity;
  return `::${command} file=${property(path)},line=${line},title=${property(rule)}::${data(`${message}\n${help}`)}`;
}
