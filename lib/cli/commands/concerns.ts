import { loadConcernLibrary } from "../../documents/concern_library.ts";
import { activeConcerns, concernSlots } from "../../modes/concerns.ts";
import type { Context } from "../context.ts";
import { columns, print, printJson, style, warn } from "../output.ts";

export function register(context: Context): void {
  context.command("concerns", "List the concerns on offer, and those that the project selected", ["helix concerns"])
    .option("--json", "print JSON")
    .action((options: { json?: boolean }) => {
      const workspace = context.workspace();
      const selection = activeConcerns(workspace);
      const slots = concernSlots(workspace, selection);
      const active = selection.active.map(({ name }) => name);
      const library = loadConcernLibrary(workspace.content).map(({ name, summary, areas, slot }) => ({
        name,
        summary,
        areas,
        slot,
      }));
      for (const { name, active } of slots.filter(({ active }) => active.length > 1)) {
        warn(`${style.red("error")}: ${selection.path}: ${active.join(" and ")} both fill the slot ${name}. Keep one`);
        context.exitCode = 1;
      }
      if (options.json) return printJson({ path: selection.path, decided: selection.decided, active, slots, library });
      const own = selection.active.filter(({ concern }) => !concern).map(({ name }) => ({
        name,
        summary: "The project's own",
      }));
      const rows = [...library, ...own].map((
        { name, summary },
      ) => [active.includes(name) ? style.green("active") : "", name, summary]);
      const slotRows = slots.map((
        { name, members, preferred },
      ) => [name, members.join(", "), preferred ? `default: ${preferred}` : ""]);
      print([
        columns(rows),
        `${style.bold("Slots, which take one concern each")}\n${columns(slotRows, "  ")}`,
        selection.decided
          ? `Selected in ${selection.path}.`
          : 'Nothing is selected yet. Start with "helix new concerns".',
      ].join("\n\n"));
    });
}
