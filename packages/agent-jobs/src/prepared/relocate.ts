// Set-up writes the names of its folders into what it leaves: in shebangs, editable installs, shims and links.
import { createHash } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { literal } from '@slipway/contracts';
import { Places } from './site';

/** Poetry finds a project's environment by a hash of the project's path, which is in the environment's name. */
export const POETRY_ENVIRONMENT = /^(\.cache\/pypoetry\/virtualenvs\/[^/]+-)([\w-]{8})(-py[\d.]+)$/;

export function poetryHash(projectDir: string): string {
  return createHash('sha256').update(projectDir).digest('base64url').slice(0, 8);
}

/** Files are read as latin1, so that every other byte stays as it is. */
export const asBytes = (text: string): string => Buffer.from(text).toString('latin1');

/** Puts `to` for `from` in a text, which was read as latin1, in paths and in URLs. */
export function relocator(from: Places, to: Places): (text: string) => string {
  const spellings = [(path: string): string => pathToFileURL(path).pathname, asBytes];
  const moves = new Map(
    Places.keyof().options.flatMap((name) => spellings.map((spell) => [spell(from[name]), spell(to[name])] as const)),
  );
  const longestFirst = [...moves.keys()].sort((first, second) => second.length - first.length);
  // In one pass, since one site's folder may lie inside the other's.
  const pattern = new RegExp(`(?:${longestFirst.map(literal).join('|')})(?![\\w-])`, 'g');
  return (text) => text.replace(pattern, (found) => moves.get(found) ?? found);
}
