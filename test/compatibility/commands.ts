// Describes the commands as data, and finds the changes that break a script which calls them.
import { isDeepStrictEqual } from 'node:util';
import type { createProgram } from '../../apps/cli/src/program';
import { both, entryBreaks } from './api-documents';
import type { Versions } from './json-schema';

type Command = ReturnType<typeof createProgram>;
type Option = Command['options'][number];

/** An argument or a flag. */
interface Input {
  required: boolean;
  /** Whether it takes several values, or keeps each when it is repeated. */
  several: boolean;
  value?: 'none' | 'optional' | 'required';
  choices?: string[];
  default?: unknown;
}

/** For each command by its words, its arguments by position and its flags by each of their spellings. */
export type Commands = Record<string, Record<string, Input>>;

function collectsRepeats({ parseArg }: Option): boolean {
  try {
    const collected: unknown = parseArg?.('2', parseArg('1', undefined));
    return Array.isArray(collected) && collected.length === 2;
  } catch {
    // A parser that refuses "1" reads one value of some other form.
    return false;
  }
}

function inputsOf({ registeredArguments: args, options }: Command): Record<string, Input> {
  const positional = args.map(({ required, variadic, argChoices, defaultValue }, index): [string, Input] => [
    `argument ${index + 1}`,
    { required, several: variadic, choices: argChoices, default: defaultValue },
  ]);
  const flags = options.flatMap((option) => {
    const input: Input = {
      required: option.mandatory,
      several: option.variadic || collectsRepeats(option),
      value: option.required ? 'required' : option.optional ? 'optional' : 'none',
      choices: option.argChoices,
      default: option.defaultValue,
    };
    return [option.short, option.long].flatMap((flag): [string, Input][] => (flag ? [[flag, input]] : []));
  });
  return Object.fromEntries([...positional, ...flags]);
}

export function describeCommands(command: Command, above = ''): Commands {
  const paths = [command.name(), ...command.aliases()].map((name) => `${above} ${name}`.trim());
  const described = paths.flatMap((path) => [
    { [path]: inputsOf(command) },
    ...command.commands.map((child) => describeCommands(child, path)),
  ]);
  return Object.assign({}, ...described);
}

function inputBreaks(place: string, { released, today }: Versions<Input>): string[] {
  const choices = released.choices ?? ['every value'];
  const keepsDefault = isDeepStrictEqual(released.default, today.default);
  const lostChoices = today.choices && choices.filter((choice) => !today.choices!.includes(choice));
  const faults = [
    released.value !== today.value && `its value was ${released.value}, and is ${today.value}`,
    released.several && !today.several && 'no longer takes several values',
    lostChoices?.length && `no longer takes ${lostChoices.join(', ')}`,
    !keepsDefault && `the default was ${released.default}, and is ${today.default}`,
  ];
  return faults.filter(Boolean).map((fault) => `${place}: ${fault}`);
}

export function commandBreaks(commands: Versions<Commands>): string[] {
  return entryBreaks('', commands, (path, inputs) => {
    const required = both(inputs, (all) => Object.keys(all).filter((name) => all[name]!.required));
    const demanded = required.today.filter((name) => !required.released.includes(name));
    return [...entryBreaks(path, inputs, inputBreaks), ...demanded.map((name) => `${path} ${name}: is now required`)];
  });
}
