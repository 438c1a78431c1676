import { lstatSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';

export interface Link {
  path: string;
  target: string;
}

const MAX_LINKS = 40;

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`);
}

/** Where an absolute path really is, and the symbolic links on the way there. Null if it cannot be reached. */
export function resolveLinks(path: string): { real: string; links: Link[] } | null {
  const links: Link[] = [];
  const ahead = path.split('/');
  let real = '/';
  try {
    for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
      const next = join(real, name);
      if (!lstatSync(next).isSymbolicLink()) {
        real = next;
        continue;
      }
      const target = readlinkSync(next);
      if (links.push({ path: next, target }) > MAX_LINKS) return null;
      if (target.startsWith('/')) real = '/';
      ahead.unshift(...target.split('/'));
    }
  } catch {
    return null;
  }
  return { real, links };
}
