import { unknownName } from "../base/suggest.ts";

/** Environment variables by name. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** A file that a runtime reads hooks from. */
export interface HookFile {
  path: string;
  /** Names the file on the hook's command line. It never changes, because that would void Codex's approval. */
  origin: string;
  dialect: "claude" | "codex" | "copilot" | "gemini";
  /** Whether the file is one person's, and so kept out of git. */
  personal?: boolean;
}

/** Where helix goes for a runtime in one scope. */
export interface Layout {
  /** The skills folders that get a copy of the skill. */
  skills: string[];
  /** Other skills folders that the runtime reads, where a second `helix` may hide. */
  alsoReads?: string[];
  hooks?: HookFile[];
  /** Instruction files shared with the user, which get a short block. */
  instructions?: string[];
  /** An instruction file that is helix's alone. */
  rule?: string;
  /** The folder of a DDx plugin. */
  plugin?: string;
  /** The settings file in which reading the skill's references has to be allowed. */
  readPermission?: string;
}

/** A coding agent that helix installs into by writing files. */
export interface Runtime {
  id: string;
  label: string;
  /** Its command. */
  program: string;
  /** Its own folder: `within` the folder that the variable `env` names, or else `underHome`. */
  userRoot: { env?: string; within?: string; underHome: string };
  /** Paths are relative to the project. */
  project: Layout;
  /** Paths are relative to `userRoot`, or start with `~/`. */
  user: Layout;
  /** What a user types in it to call the skill. */
  invocation?: string;
  /** Its verb for installing a plugin from a marketplace. */
  addPlugin?: string;
  /** What a user must do in it before it runs any hook of helix's. helix never does this for them. */
  approval?: string;
  /** How much of an instruction file it reads. */
  instructionBytes?: number;
  /** A file that it reads in place of the instruction file beside it. */
  instructionOverride?: string;
  /** Whether it looks for a project's hooks only at the top of the git repository. */
  hooksAtGitRoot?: boolean;
  /** Whether two skills with one name are both listed, after which that name loads neither. */
  confusedByDuplicates?: boolean;
}

// Copilot reads this file too, so a second one under .github/ would only make it run each hook again.
const SHARED_HOOKS: HookFile = { path: ".claude/settings.json", origin: "claude-project", dialect: "claude" };

/** Every runtime that is installed into by writing files. Genie is reached over its API instead. */
export const RUNTIMES: readonly Runtime[] = [
  {
    id: "claude-code",
    label: "Claude Code",
    program: "claude",
    userRoot: { env: "CLAUDE_CONFIG_DIR", underHome: ".claude" },
    project: {
      skills: [".claude/skills"],
      hooks: [
        SHARED_HOOKS,
        // Started in a subfolder, Claude Code reads only this one of the two.
        { path: ".claude/settings.local.json", origin: "claude-local", dialect: "claude", personal: true },
      ],
      instructions: ["AGENTS.md"],
      rule: ".claude/rules/helix.md",
    },
    user: {
      skills: ["skills"],
      hooks: [{ path: "settings.json", origin: "claude-user", dialect: "claude" }],
      readPermission: "settings.json",
    },
    invocation: "/helix",
    addPlugin: "install",
  },
  {
    id: "codex-cli",
    label: "Codex CLI",
    program: "codex",
    userRoot: { env: "CODEX_HOME", underHome: ".codex" },
    project: {
      skills: [".agents/skills"],
      alsoReads: [".codex/skills"],
      hooks: [{ path: ".codex/hooks.json", origin: "codex-project", dialect: "codex" }],
      instructions: ["AGENTS.md"],
    },
    user: {
      skills: ["~/.agents/skills"],
      alsoReads: ["skills"],
      hooks: [{ path: "hooks.json", origin: "codex-user", dialect: "codex" }],
      // Codex shows the model no skill descriptions, so only this says when to use the skill.
      instructions: ["AGENTS.md"],
    },
    invocation: "$helix",
    addPlugin: "add",
    approval: "trust the folder, then type /hooks and approve helix's hooks",
    instructionBytes: 32 * 1024,
    instructionOverride: "AGENTS.override.md",
    confusedByDuplicates: true,
  },
  {
    id: "copilot-cli",
    label: "Copilot CLI",
    program: "copilot",
    userRoot: { env: "COPILOT_HOME", underHome: ".copilot" },
    project: {
      skills: [".agents/skills"],
      alsoReads: [".github/skills", ".claude/skills"],
      hooks: [SHARED_HOOKS],
      instructions: ["AGENTS.md"],
    },
    user: { skills: ["skills"], hooks: [{ path: "hooks/helix.json", origin: "copilot-user", dialect: "copilot" }] },
    hooksAtGitRoot: true,
    invocation: "/helix",
    addPlugin: "install",
  },
  {
    id: "gemini-cli",
    label: "Gemini CLI",
    program: "gemini",
    userRoot: { underHome: ".gemini" },
    project: {
      skills: [".agents/skills"],
      alsoReads: [".gemini/skills"],
      hooks: [{ path: ".gemini/settings.json", origin: "gemini-project", dialect: "gemini" }],
      instructions: ["GEMINI.md"],
    },
    user: { skills: ["skills"], hooks: [{ path: "settings.json", origin: "gemini-user", dialect: "gemini" }] },
  },
  {
    id: "opencode",
    label: "opencode",
    program: "opencode",
    userRoot: { env: "XDG_CONFIG_HOME", within: "opencode", underHome: ".config/opencode" },
    project: {
      skills: [".agents/skills"],
      alsoReads: [".opencode/skills", ".claude/skills"],
      instructions: ["AGENTS.md"],
    },
    user: { skills: ["skills"] },
  },
  {
    id: "ddx",
    label: "DDx",
    program: "ddx",
    userRoot: { env: "XDG_DATA_HOME", within: "ddx", underHome: ".local/share/ddx" },
    project: { skills: [".agents/skills", ".claude/skills"], plugin: ".ddx/plugins/helix" },
    user: { skills: ["~/.agents/skills", "~/.claude/skills"], plugin: "global/plugins/helix" },
  },
];

/** The runtimes on which helix both delivers and guards the principles. */
export const MAIN_RUNTIMES: readonly string[] = ["claude-code", "codex-cli", "copilot-cli"];

export const GENIE = { id: "genie", label: "Databricks Genie Code" } as const;

/** Every name that the commands which install take. */
export const RUNTIME_IDS: readonly string[] = [...RUNTIMES, GENIE].map(({ id }) => id);

/** The runtime with this id or program name. Throws with the nearest otherwise. */
export function findRuntime(name: string): Runtime {
  const runtime = RUNTIMES.find(({ id, program }) => [id, program].includes(name.toLowerCase()));
  if (!runtime) throw unknownName("runtime", name, RUNTIME_IDS.filter((id) => id !== name));
  return runtime;
}

/** The runtimes that a user named, and whether Genie is among the names. */
export function namedRuntimes(names: readonly string[]): { runtimes: Runtime[]; genie: boolean } {
  const others = names.filter((name) => name.toLowerCase() !== GENIE.id);
  return { runtimes: [...new Set(others.map(findRuntime))], genie: others.length < names.length };
}
