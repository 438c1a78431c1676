import * as z from 'zod';

const Manifest = z.looseObject({ scripts: z.record(z.string(), z.unknown()).catch({}) });

/** A package.json. One that is missing or broken defines nothing. */
export function readManifest(text: string | null): z.infer<typeof Manifest> {
  try {
    return Manifest.parse(JSON.parse(text ?? '{}'));
  } catch {
    return { scripts: {} };
  }
}

export interface MakeTarget {
  /** Its rules, those of the targets that it depends on, and the variables that they use. */
  definition: string[];
  commands: string[];
  includes: string[];
}

const RULE = /^([^\t=:#][^=:#]*)::?(?!=)(.*)/;
const ASSIGNMENT = /^(?:(?:export|override) +)*([\w.]+)\s*[:+?!]*=\s*(.*)/;
const GLOBAL_SETTINGS = ['SHELL', '.SHELLFLAGS', 'MAKEFLAGS', '.IGNORE', '.ONESHELL'];

/** What a Makefile says of `goal`, or of its default goal. */
export function readMakeTarget(text: string | null, goal: string | null): MakeTarget {
  const entries = (text ?? '')
    .replaceAll('\\\n', ' ')
    .replace(/^\s*#.*\n/gm, '')
    .split(/\n(?=[^\t\n])/)
    .map((entry) => entry.trimEnd());
  const namesOf = (entry: string): string[] =>
    (ASSIGNMENT.exec(entry) ?? RULE.exec(entry))?.[1]?.trim().split(/\s+/) ?? [];
  const valueOf = (name: string): string | undefined =>
    entries.map((entry) => ASSIGNMENT.exec(entry)).findLast((found) => found?.[1] === name)?.[2];
  const firstRule = entries.find((entry) => RULE.test(entry) && !ASSIGNMENT.test(entry) && !entry.startsWith('.'));

  const wanted = new Set([goal ?? valueOf('.DEFAULT_GOAL') ?? namesOf(firstRule ?? '')[0], ...GLOBAL_SETTINGS]);
  const definition: string[] = [];
  const commands: string[] = [];
  for (const name of wanted) {
    for (const entry of entries.filter((candidate) => name !== undefined && namesOf(candidate).includes(name))) {
      const [head = '', ...recipe] = entry.split('\n').filter((line) => line.trim() !== '');
      const header = head.replace(/\s*#.*/, '');
      definition.push([header, ...recipe].join('\n').replace(/[ \t]+/g, ' '));
      const isRule = !ASSIGNMENT.test(header);
      // A prerequisite with a dot or a slash is a file of the product, and how that is built may change.
      const prerequisites = isRule
        ? (RULE.exec(header)?.[2]?.split(/\s+/) ?? []).filter((word) => /^[\w-]+$/.test(word))
        : [];
      const variables = [...(isRule ? recipe.join('\n') : header).matchAll(/\$[({](\w+)/g)].map(
        ([, variable]) => variable,
      );
      for (const next of [...prerequisites, ...variables]) wanted.add(next);
      const expand = (line: string): string =>
        line.replace(/\$[({](\w+)[)}]/g, (_, variable: string) => valueOf(variable) ?? variable.toLowerCase());
      commands.push(...recipe.map((line) => expand(line.replace(/^[\s@+-]+/, ''))));
    }
  }
  const includes = entries.flatMap((entry) => /^-?include +(.*)/.exec(entry)?.[1]?.split(/\s+/) ?? []);
  return { definition, commands, includes };
}
