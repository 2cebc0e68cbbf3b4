import type { Context } from "./context.ts";

/** A module that adds the named commands to the tree. */
interface CommandModule {
  names: string[];
  load(): Promise<{ register(context: Context): void }>;
}

/** Every command, under the headings of the help page and in its order. */
const GROUPS: Record<string, CommandModule[]> = {
  "Setting up": [
    { names: ["init"], load: () => import("./commands/init.ts") },
    { names: ["install", "uninstall"], load: () => import("./commands/install.ts") },
    { names: ["doctor"], load: () => import("./commands/doctor.ts") },
    { names: ["hook"], load: () => import("./commands/hook.ts") },
    { names: ["completions"], load: () => import("./commands/completions.ts") },
  ],
  "Principles": [
    { names: ["principles"], load: () => import("./commands/principles.ts") },
    { names: ["frame"], load: () => import("./commands/frame.ts") },
  ],
  "Documents": [
    { names: ["new"], load: () => import("./commands/new.ts") },
    { names: ["verify"], load: () => import("./commands/verify.ts") },
    { names: ["stale"], load: () => import("./commands/stale.ts") },
    { names: ["stamp"], load: () => import("./commands/stamp.ts") },
    { names: ["graph", "impact"], load: () => import("./commands/graph.ts") },
    { names: ["status"], load: () => import("./commands/status.ts") },
    { names: ["report"], load: () => import("./commands/report.ts") },
    { names: ["concerns"], load: () => import("./commands/concerns.ts") },
    { names: ["gate"], load: () => import("./commands/gate.ts") },
  ],
  "Testing the workflow": [
    { names: ["scenarios"], load: () => import("./commands/scenarios.ts") },
    { names: ["bench"], load: () => import("./commands/bench.ts") },
  ],
  "Working in a mode": [
    { names: ["prompt"], load: () => import("./commands/prompt.ts") },
    // The modes are data, so it takes a word that is no command, or the help page, to load them.
    { names: [], load: () => import("./commands/modes.ts") },
  ],
};

export const COMMANDS: (CommandModule & { group: string })[] = Object.entries(GROUPS).flatMap(([group, modules]) =>
  modules.map((module) => ({ ...module, group }))
);
