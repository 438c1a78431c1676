import type { Format } from '../definition';
import { inParts, matchedParts } from './parts';

/** A rule with its recipe, or an assignment. A backslash joins two lines. */
const ENTRY = /^[^\s#](?:\\\n|.)*(?:(?:\n(?:#.*)?$)*\n\t(?:\\\n|.)*)*/gm;
const RULE = /^([^=:#]+)::?(?!=)(.*)/;
const ASSIGNMENT = /^(?:(?:export|override) +)*([\w.]+)\s*[:+?!]*=/;
const GLOBAL_SETTINGS = ['SHELL', '.SHELLFLAGS', 'MAKEFLAGS', '.IGNORE', '.ONESHELL', '.DEFAULT_GOAL'];

function linesOf(entry: string): string[] {
  const [head = '', ...recipe] = entry.replaceAll('\\\n', ' ').split('\n');
  // A recipe's `@` only keeps make from printing the line.
  return [head.replace(/\s*#.*/, ''), ...recipe.map((line) => line.replace(/^\s*@/, ''))]
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
}

function namesOf(entry: string): string[] {
  return (ASSIGNMENT.exec(entry) ?? RULE.exec(entry))?.[1]?.trim().split(/\s+/) ?? [];
}

export function includesOf(text: string): string[] {
  return [...text.matchAll(/^-?include +(.*)/gm)].flatMap(([, names = '']) => names.trim().split(/\s+/));
}

/** The rules of `target`, and the variables that they use in `makefiles`, the text of all that make reads. */
export function makeTarget(target: string, makefiles: string): Format {
  const entries = makefiles.match(ENTRY) ?? [];
  const wanted = new Set([target, ...GLOBAL_SETTINGS]);
  for (const name of wanted)
    for (const entry of entries.filter((one) => namesOf(one).includes(name))) {
      // The variables among a rule's prerequisites list the product's files, which may change.
      const used = linesOf(entry).slice(ASSIGNMENT.test(entry) ? 0 : 1);
      for (const [, variable = ''] of used.join('\n').matchAll(/\$[({](\w+)/g)) wanted.add(variable);
    }
  return inParts((text) =>
    matchedParts(text, ENTRY, (entry) => {
      const key = namesOf(entry).find((name) => wanted.has(name));
      return key === undefined ? null : { key, settings: linesOf(entry) };
    }),
  );
}
