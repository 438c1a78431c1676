// Parsers of arguments, and builders that the commands' definitions share.
import { type Command, InvalidArgumentError, Option } from 'commander';

export function nonEmpty(value: string): string {
  if (value.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return value;
}

/**
 * Suggested commands show TEXT or COMMAND where the user has to fill something in. This refuses those words themselves.
 */
export function notPlaceholder(value: string): string {
  if (value === 'TEXT' || value === 'COMMAND')
    throw new InvalidArgumentError(`Put your own in place of ${value}, in quotes.`);
  return nonEmpty(value);
}

export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, nonEmpty(value)];

export function positiveNumber(pattern: RegExp, remedy: string): (value: string) => number {
  return (value) => {
    if (!pattern.test(value) || Number(value) <= 0) throw new InvalidArgumentError(remedy);
    return Number(value);
  };
}

export const dollars = positiveNumber(/^\d*\.?\d+$/, 'Give US dollars, such as 7.50.');

export function choice(flags: string, description: string, choices: string[]): Option {
  const option = new Option(flags, description).choices(choices);
  const check = option.parseArg?.bind(option);
  return option.argParser((value) => check?.(value.toLowerCase(), value));
}

const pathOf = (command: Command): string =>
  command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();

/** A command or a subcommand. `example` is what follows its name in the example of its help. */
export function addCommand(parent: Command, name: string, description: string, example: string): Command {
  const command = parent.command(name).description(description);
  return command.addHelpText('after', `\nExample:\n  ${pathOf(command)} ${example}`.trimEnd());
}

export function addRunCommand(program: Command, name: string, description: string, example = ''): Command {
  return addCommand(program, name, description, `4f9c2a ${example}`).argument(
    '<run>',
    "a run's id, or a unique prefix of it",
    nonEmpty,
  );
}
