import { posix } from 'node:path';
import type { Folder } from '../repository';

/** What one call of a set-up command reads, beside the files that any call may read. */
export interface Reads {
  /** From the repository's root. */
  paths: string[];
  /** It looks at where Python's packages and modules are. */
  layout?: boolean;
}

export const NOTHING: Reads = { paths: [] };

/** Null if any part is null, which stands for "not known". */
export function together(parts: readonly (Reads | null)[]): Reads | null {
  const known = parts.filter((part) => part !== null);
  if (known.length < parts.length) return null;
  return { paths: known.flatMap(({ paths }) => paths), layout: known.some(({ layout }) => layout) };
}

export function pathsIn(folder: Folder, names: readonly string[]): Reads {
  return { paths: names.map((name) => posix.join(folder.path, name)) };
}

/** Every string in a parsed file, however deep. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
