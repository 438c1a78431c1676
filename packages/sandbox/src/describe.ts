// What a job's programs get from the machine, as text, so that two jobs can tell whether they get the same.
import { lstatSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Home } from './home';
import { namesIn } from './managers/files';
import { isWithin } from './paths';

/** A program that is upgraded or a file that is edited gets another size or time. */
function stampOf(path: string): string {
  try {
    const stats = statSync(path);
    return stats.isFile() ? `${path} ${stats.size} ${stats.mtimeMs}` : path;
  } catch {
    // Such as a link that leads nowhere, or a folder that may not be entered.
    return `${path} is out of reach`;
  }
}

/** A new home holds only small files of settings, and links to the installed versions of tools. */
function contentsOf(path: string): string[] {
  const stats = lstatSync(path);
  if (stats.isSymbolicLink()) return [`${path} -> ${readlinkSync(path)}`];
  if (!stats.isDirectory()) return [`${path}: ${readFileSync(path, 'utf8')}`];
  return namesIn(path).flatMap((name) => contentsOf(join(path, name)));
}

export function describeHome({ variables, homeDir, toolsDir, mounts }: Home): string[] {
  const isMachines = (dir: string): boolean => !isWithin(dir, homeDir) && !isWithin(dir, toolsDir);
  const pathDirs = (variables.PATH ?? '').split(delimiter).filter(isMachines);
  const inside = (dir: string): string[] => namesIn(dir).map((name) => join(dir, name));
  return [
    ...Object.entries(variables)
      .map(([name, value]) => `${name}=${value}`)
      .sort(),
    ...[homeDir, toolsDir].flatMap(contentsOf),
    ...[...pathDirs.flatMap(inside), ...mounts, ...mounts.flatMap(inside)].map(stampOf),
  ];
}
