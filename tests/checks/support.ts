import { verifyProject } from "../../lib/checks/verify.ts";
import { findProject } from "../../lib/project/project.ts";
import { project } from "../support.ts";

/** The findings of one rule, in a project made of these files. */
export function findingsOf(rule, documents, others) {
  return verifyProject(findProject(project(documents, others))).findings.filter((found) => found.rule === rule);
}

/** Findings as "file:line message", without the folders. */
export function brief(findings) {
  return findings.map(({ path, line, message }) => `${path.split("/").at(-1)}:${line} ${message}`);
}
