// What comes from the scenarios' data: the tapes and manual procedures under tests/workflows/, and two tables.
import { table } from "../../lib/documents/table.ts";
import { DRIVERS } from "../../lib/runtimes/headless/drivers.ts";
import { loadScenarios, type Scenario } from "../../lib/scenarios/format/scenario.ts";
import { bundledSources } from "../../lib/scenarios/format/sources.ts";
import { tapeOf } from "../../lib/scenarios/recording/tape.ts";
import { extraTurns, lacksGit, SKIP_REASONS } from "../../lib/scenarios/skips.ts";

const PROJECT = "recipe-app";

/** A chat that a person has to drive. */
interface Chat {
  runtime: string;
  label: string;
  /** How to give it the staged project, and how to get that back if it was a copy. */
  open(scenario: Scenario): string[];
  close: string[];
  /** What opens a message that should engage the skill. */
  mention: string;
}

function indented(text: string): string {
  return text.replace(/^(?=.)/gm, "   ");
}

/** A step's words, then text to copy. */
function withBlock(words: string, text: string, language = "text"): string {
  return `${words}\n\n${indented(`\`\`\`${language}\n${text}\n\`\`\``)}`;
}

function gradeCommand({ name }: Scenario, runtime: string, ...flags: string[]): string {
  return ["helix scenarios grade", name, PROJECT, "--runtime", runtime, ...flags, "--out recordings"].join(" ");
}

function catalogProbe(scenario: Scenario): string[] {
  const question = "@helix Quote the first heading of the PRD template, and name the file that you read.";
  return [
    withBlock("Check that Genie can read the catalog. In a new chat, send:", question),
    withBlock(
      "If the answer does not name `references/types/prd.md`, record the skip and stop:",
      gradeCommand(scenario, "genie", "--skip catalog-unreachable"),
      "sh",
    ),
  ];
}

const GENIE: Chat = {
  runtime: "genie",
  label: "Genie Code",
  open: (scenario) => [
    "Run `helix install genie`, then `helix doctor genie`, and fix what it reports.",
    ...scenario.needs.includes("catalog") ? catalogProbe(scenario) : [],
    `Upload \`${PROJECT}\`, with its hidden files, to a new workspace folder. Open Genie Code there, in Agent mode.`,
  ],
  close: [`Replace \`${PROJECT}\` with a download of the workspace folder, hidden files included.`],
  mention: "@helix ",
};

const COPILOT_IDE: Chat = {
  runtime: "copilot-cli",
  label: "Copilot's IDE chat, after a `copilot-cli:multi-file-authoring` skip",
  open: () => [`Open \`${PROJECT}\` in the IDE, with \`helix\` on its PATH. Open Copilot Chat in Agent mode.`],
  close: ["Keep every edit, and save all files."],
  mention: "",
};

function conversationSteps(scenario: Scenario, { runtime, mention, close }: Chat): string[] {
  const engages = scenario.turns.some(({ steps }) => steps.some(({ kind }) => kind === "skill"));
  const replies: string[] = [];
  const messages = scenario.turns.map(({ prompt, fresh, graded }) => {
    if (graded) replies.push(`reply-${replies.length + 1}.txt`);
    const where = fresh ? "In a new chat" : "In the same chat";
    const keep = graded ? `, and save the whole answer beside \`${PROJECT}\` as \`${replies.at(-1)}\`` : "";
    return withBlock(`${where}, send this${keep}:`, (fresh && engages ? mention : "") + prompt);
  });
  return [...messages, ...close, withBlock("Grade it:", gradeCommand(scenario, runtime, "--reply", ...replies), "sh")];
}

function procedure(scenario: Scenario, chat: Chat): string {
  const { id, name, title, checks } = scenario;
  const { runtime, label } = chat;
  const skipped = lacksGit(scenario, runtime);
  const steps = [
    withBlock("Stage the project:", `helix scenarios stage ${name} ${PROJECT} --runtime ${runtime}`, "sh"),
    ...skipped
      ? [
        withBlock(`${label} cannot run git, so record \`${runtime}:no-shell\`:`, gradeCommand(scenario, runtime), "sh"),
      ]
      : [...chat.open(scenario), ...conversationSteps(scenario, chat)],
  ];
  const graded = checks.filter(({ kind }) => kind !== "installed").map((check) => `- ${check.name}`);
  return [
    `<!-- Generated from ${scenario.path} by "deno task generate". -->`,
    `# ${id}: ${title}`,
    `A manual procedure for ${label}.`,
    // One digit for every step keeps their blocks at one depth.
    ...steps.map((step) => `1. ${step}`),
    ...skipped ? [] : ["## What is checked", graded.join("\n")],
  ].join("\n\n") + "\n";
}

/** Each runtime's tapes and manual procedures, by the path of their file. */
export function scenarioFiles(): Map<string, string> {
  const files = new Map<string, string>();
  for (const scenario of loadScenarios(bundledSources)) {
    for (const { id } of DRIVERS) files.set(`tests/workflows/${id}/${scenario.name}.tape`, tapeOf(scenario, id));
    for (const chat of extraTurns(scenario, COPILOT_IDE.runtime) ? [GENIE, COPILOT_IDE] : [GENIE]) {
      files.set(`tests/workflows/${chat.runtime}/test-procedure-${scenario.name}.md`, procedure(scenario, chat));
    }
  }
  return files;
}

/** The tables of the scenarios' page, by the name of their part. */
export function scenarioTables(): Record<string, string> {
  const scenarios = loadScenarios(bundledSources).map(({ id, name, core, title, checks }) => {
    const route = checks.find(({ route }) => route)?.route ?? "";
    return [core ? `${id} ●` : id, `\`${name}\``, title, route];
  });
  const skips = Object.entries(SKIP_REASONS).map(([reason, meaning]) => [`\`${reason}\``, meaning]);
  return {
    scenarios: table([["Id", "Name", "What should happen", "Modes"], ...scenarios]),
    skips: table([["Reason", "The runtime is skipped because"], ...skips]),
  };
}
