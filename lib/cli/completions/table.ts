import type { Command } from "commander";

/** A word to offer. */
export interface Candidate {
  word: string;
  description?: string;
}

/** The words that a placeholder stands for, by its name: `mode` for `<mode>`. */
export type Vocabulary = Readonly<Record<string, Candidate[]>>;

/**
 * What to offer at each place on a command line. A key is a command, such as `helix frame add`, then `|`, then:
 * `options`; the number of an argument, from 0; `rest` for every later argument; or an option that takes a value.
 * Where the table offers nothing, shells complete file names.
 */
export type Table = Map<string, Candidate[]>;

function valuesOf(choices: string[] | undefined, placeholder: string, vocabulary: Vocabulary): Candidate[] {
  return choices?.map((word) => ({ word })) ?? vocabulary[placeholder.toLowerCase().replace(/s$/, "")] ?? [];
}

function addOptions(table: Table, path: string, command: Command, vocabulary: Vocabulary): void {
  const help = Object.assign(command.createHelp(), { showGlobalOptions: true });
  const offered = new Map<string, Candidate>();
  for (const option of [...help.visibleGlobalOptions(command), ...help.visibleOptions(command)]) {
    for (const word of [option.long, option.short].filter((flag) => flag !== undefined)) {
      offered.set(word, { word, description: option.description });
      if (option.required) table.set(`${path}|${word}`, valuesOf(option.argChoices, option.name(), vocabulary));
    }
  }
  table.set(`${path}|options`, [...offered.values()]);
}

function addCommand(table: Table, path: string, command: Command, vocabulary: Vocabulary): void {
  addOptions(table, path, command, vocabulary);
  command.registeredArguments.forEach((argument, index) => {
    const values = valuesOf(argument.argChoices, argument.name(), vocabulary);
    table.set(`${path}|${index}`, values);
    if (argument.variadic) table.set(`${path}|rest`, values);
  });
  const children = command.createHelp().visibleCommands(command);
  const names = children.map((child) => ({ word: child.name(), description: child.summary() || child.description() }));
  if (names.length) table.set(`${path}|0`, [...names, ...table.get(`${path}|0`) ?? []]);
  for (const child of children) {
    for (const name of [child.name(), ...child.aliases()]) addCommand(table, `${path} ${name}`, child, vocabulary);
  }
}

/** The completions of a whole command tree, leaving out what its help hides. */
export function completionTable(program: Command, vocabulary: Vocabulary): Table {
  const table: Table = new Map();
  addCommand(table, program.name(), program, vocabulary);
  return table;
}
