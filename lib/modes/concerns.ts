import { posix } from "node:path";
import * as v from "valibot";
import { readText } from "../base/files.ts";
import { confine } from "../base/paths.ts";
import { slugify } from "../base/text.ts";
import { readYaml } from "../base/yaml.ts";
import { type Concern, loadConcernLibrary } from "../documents/concern_library.ts";
import { splitFrontmatter } from "../documents/frontmatter.ts";
import { type Markdown, readMarkdown, sectionEnd } from "../documents/markdown.ts";
import { findPlaceholders } from "../documents/placeholders.ts";
import { findSection } from "../documents/sections.ts";
import type { Workspace } from "../project/project.ts";

/** A concern that the project selected. It need not be in the library. */
export interface ActiveConcern {
  name: string;
  concern?: Concern;
  /** The project's departures from its practices, which win over them. */
  override?: string;
}

export interface Selection {
  path: string;
  /** Whether the project has chosen, even if its choice is that none apply. */
  decided: boolean;
  active: ActiveConcern[];
  /** Overrides that are under no one concern's heading. */
  overrides: string;
}

/** A place that takes one concern, such as the language runtime. */
export interface Slot {
  name: string;
  members: string[];
  /** What to assume when the user has no preference: the project's default, or else the library's. */
  preferred?: string;
  /** More than one is a conflict. */
  active: string[];
}

const fileIn = ({ flow }: Workspace, name: string): string => posix.join(flow.root, "01-frame", name);

/** The concerns that an entry leads with: "go-std: why", "go-std for the server", "go-std, testing", "slot: go-std". */
function namesIn(entry: string, library: Concern[]): string[] {
  const [lead, next = ""] = entry.replace(/[*`[]/g, "").split(/[:(\]]| [—–-] /).map((part) => part.trim());
  const named = library.some(({ slot }) => slot === slugify(lead)) && next ? next : lead;
  const words = named.toLowerCase().split(/[\s,]+/).map(slugify);
  const known = words.filter((word) => library.some(({ name }) => name === word));
  // "testing" is also a plain word, as in "Testing in production".
  const isList = known[0] === words[0] && (words[0].includes("-") || named.includes(",") || entry[0] === "`");
  return isList ? /,| and /.test(named) && !/\b(?:not|over|than)\b/.test(named) ? known : [words[0]] : [slugify(named)];
}

/** Each top-level bullet that is not an unticked box, and the first cell of each table row below the header. */
function listedEntries(section: string): string[] {
  const chosen = section.replace(/^#+ (?:not|inactive|rejected|considered|excluded)\b.*(?:\n(?!#).*)*/gim, "");
  return [...chosen.matchAll(/^ ?(?:[-*+]|\d+\.) +(?:\[[xX]\] )?(.*)|^\|([^|\n]*)\|.*(?!.|\n\|[ :]*-)/gm)]
    .map(([, bullet, cell]) => bullet ?? cell)
    .filter((entry) => !entry.startsWith("[ ]") && !findPlaceholders(entry).length);
}

function readOverrides(body: string, markdown: Markdown): Map<string, string> {
  const section = findSection(markdown, "Project Overrides");
  if (!section) return new Map();
  const end = sectionEnd(markdown, section.heading);
  const headings = markdown.headings.filter(({ start }) => start >= section.heading.start && start < end);
  return new Map(headings.map((heading, index) => {
    const text = body.slice(heading.start, headings[index + 1]?.start ?? end).replace(/^.*|<!--[^]*?-->/g, "").trim();
    return [index ? slugify(heading.text) : "", findPlaceholders(text).length ? "" : text];
  }));
}

/** The concerns that the flow's `concerns.md` selects, with their overrides. */
export function activeConcerns(workspace: Workspace): Selection {
  const path = fileIn(workspace, "concerns.md");
  const { body } = splitFrontmatter(readText(confine(workspace.dir, path), path) ?? "");
  const markdown = readMarkdown(body);
  const section = findSection(markdown, "Active Concerns")?.prose ?? "";
  const entries = listedEntries(section);
  const library = entries.length ? loadConcernLibrary(workspace.content) : [];
  const names = new Set(
    entries.flatMap((entry) => namesIn(entry, library)).filter((name) => !/^(?:$|none\b)/.test(name)),
  );
  const overrides = readOverrides(body, markdown);
  return {
    path,
    decided: names.size > 0 || /\bnone\b/i.test(section),
    active: [...names].map((name) => ({
      name,
      concern: library.find((concern) => concern.name === name),
      override: overrides.get(name) || undefined,
    })),
    overrides: [...overrides].filter(([name, text]) => text && !names.has(name)).map(([name, text]) =>
      `${name && `${name}:\n`}${text}`
    ).join("\n"),
  };
}

/** The library's slots, with what is preferred and what is active in each. */
export function concernSlots(workspace: Workspace, { active }: Selection): Slot[] {
  const path = fileIn(workspace, "concerns.local.yml");
  const schema = v.object({ defaults: v.nullish(v.record(v.string(), v.string()), {}) });
  const { defaults } = readYaml(readText(confine(workspace.dir, path), path) ?? "", { path }, schema);
  const slotted = loadConcernLibrary(workspace.content).filter(({ slot }) => slot);
  return [...Map.groupBy(slotted, ({ slot }) => slot!)].map(([name, members]) => ({
    name,
    members: members.map(({ name }) => name),
    preferred: defaults[name] ?? members.find((member) => member.default)?.name,
    active: active.filter(({ concern }) => concern?.slot === name).map(({ name }) => name),
  }));
}
