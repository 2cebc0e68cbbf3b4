import type { Command } from "commander";
import { COMMANDS } from "../../lib/cli/commands.ts";
import { wholeProgram } from "../../lib/cli/program.ts";
import { table, withoutTags } from "../../lib/documents/table.ts";

function section(command: Command, name: string, summary = command.description()): string {
  const help = command.createHelp();
  const words = command.registeredArguments.map((argument) => {
    const word = argument.name().toUpperCase() + (argument.variadic ? "…" : "");
    return argument.required ? word : `[${word}]`;
  });
  const rows = [
    ...command.registeredArguments.filter(({ description }) => description)
      .map((argument) => [argument.name().toUpperCase(), help.argumentDescription(argument)]),
    ...command.options.filter(({ hidden }) => !hidden).map((option) => [option.flags, help.optionDescription(option)]),
  ].map(([term, meaning]) => [`\`${term}\``, withoutTags(meaning)]);
  const options = rows.length ? [table([["Option", "Meaning"], ...rows])] : [];
  return [`### \`${[name, ...words].join(" ")}\``, `${withoutTags(summary)}.`, ...options].join("\n\n");
}

function sections(command: Command, parent: string): string[] {
  const name = `${parent} ${command.name()}`;
  return [section(command, name), ...command.commands.flatMap((child) => sections(child, name))];
}

/** Every command with its options, as Markdown. The modes all take the same ones, so they share a section. */
export async function commandReference(): Promise<string> {
  const named = new Set(COMMANDS.flatMap(({ names }) => names));
  const { commands } = await wholeProgram();
  const firstMode = commands.find((command) => !named.has(command.name()));
  return commands.flatMap((command) => {
    if (named.has(command.name())) return sections(command, "helix");
    return command === firstMode
      ? section(command, "helix MODE", "Show what helix knows for a [mode](modes.md), or run it")
      : [];
  }).join("\n\n");
}
