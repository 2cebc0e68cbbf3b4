import type { Context } from "./context.ts";

/** A module that adds the named commands to the tree. */
interface CommandModule {
  names: string[];
  load(): Promise<{ register(context: Context): void }>;
}

/** Every command, in the order of the help page. */
export const COMMANDS: CommandModule[] = [
  // Setting up.
  { names: ["completions"], load: () => import("./commands/completions.ts") },

  // Principles.
  { names: ["principles"], load: () => import("./commands/principles.ts") },

  // Documents.

  // Working in a mode.
  { names: ["prompt"], load: () => import("./commands/prompt.ts") },
  // Testing the workflow.
];
