// JSON, TOML and YAML.
import { isDeepStrictEqual } from 'node:util';
import { parse as parseToml, stringify as stringifyToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import type { Format } from '../definition';

type Table = Record<string, unknown>;

interface Notation {
  parse(text: string): unknown;
  /** `like` is a file whose layout to follow, since a format check may read the result. */
  write(data: Table, like: string): string;
}

const JSON_NOTATION: Notation = {
  parse: (text): unknown => JSON.parse(text),
  write: (data, like) => JSON.stringify(data, null, /^[ \t]+/m.exec(like)?.[0]) + like.slice(like.trimEnd().length),
};
const TOML_NOTATION: Notation = {
  parse: (text) => parseToml(text, { integersAsBigInt: true }),
  write: (data) => stringifyToml(data, { numbersAsFloat: true }),
};

function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

/** Null for a file that is broken, or holds something else. */
function tableIn(text: string, parse: Notation['parse']): Table | null {
  try {
    const data = parse(text);
    return isTable(data) ? data : null;
  } catch {
    return null;
  }
}

/** A line such as `rules.semi: off` for each plain value. The order of a table's keys means nothing. */
function flatten(value: unknown, path: readonly string[]): string[] {
  if (value === undefined) return [];
  if (Array.isArray(value)) return value.flatMap((item) => flatten(item, path));
  if (isTable(value))
    return Object.keys(value)
      .sort()
      .flatMap((key) => flatten(value[key], [...path, key]));
  const plain = typeof value === 'string' || typeof value === 'bigint' ? value.toString() : JSON.stringify(value);
  return [path.length > 0 ? `${path.join('.')}: ${plain}` : plain];
}

/** Null if the text is no TOML or YAML table. */
export function settingsOfData(text: string, file: string): string[] | null {
  const readYaml = (yaml: string): unknown => parseYaml(yaml, { logLevel: 'error', uniqueKeys: false });
  const table = tableIn(text, file.endsWith('.toml') ? (toml) => TOML_NOTATION.parse(toml) : readYaml);
  return table && flatten(table, []);
}

function valueAt(data: unknown, path: readonly string[]): unknown {
  return path.reduce((value, key) => (isTable(value) && Object.hasOwn(value, key) ? value[key] : undefined), data);
}

/** A copy of `data` that has the value of `old` at `path`. A table that only held the new value goes with it. */
function withValueOf(data: unknown, old: unknown, [key, ...rest]: readonly string[]): unknown {
  if (key === undefined) return old;
  const value = withValueOf(valueAt(data, [key]), valueAt(old, [key]), rest);
  const entries = Object.entries({ ...(isTable(data) && data), [key]: value }).filter(([, one]) => one !== undefined);
  return entries.length === 0 && old === undefined ? undefined : Object.fromEntries(entries);
}

function keys(notation: Notation, paths: readonly (readonly string[])[], isNamed: boolean): Format {
  const read = (text: string): Table | null => tableIn(text, (own) => notation.parse(own));
  return {
    settings(text) {
      const data = read(text);
      return paths.flatMap((path) => flatten(valueAt(data, path), isNamed ? path : []));
    },
    restore(text, old) {
      const [own, wanted] = [read(text), read(old) ?? {}];
      if (own === null) return null;
      const data = paths.reduce<unknown>((rest, path) => withValueOf(rest, wanted, path), own);
      // Writing loses comments, so the old file is better where nothing else has changed. Copies have one prototype.
      const isAsOld = isDeepStrictEqual(structuredClone(data), structuredClone(wanted));
      return isTable(data) && !isAsOld ? notation.write(data, text) : null;
    },
  };
}

const split = (paths: readonly string[]): string[][] => paths.map((path) => path.split('.'));

/** Of a manifest, which also says what is built and what it depends on. A path is written `tool.ruff`. */
export const jsonKeys = (...paths: string[]): Format => keys(JSON_NOTATION, split(paths), true);
export const tomlKeys = (...paths: string[]): Format => keys(TOML_NOTATION, split(paths), true);
export const packageScript = (name: string): Format => keys(JSON_NOTATION, [['scripts', name]], false);
