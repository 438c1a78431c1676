// Which results of a ledger are those of one file, also where the runner names no file.
import { posix } from 'node:path';
import type { TestResult } from '@slipway/ledger';
import { segmentsOf, stemOf } from '../ledgers/test-ids';

/** `names` are those of the tests that are written in the file. */
export function isOwnResult(result: TestResult, path: string, names: readonly string[]): boolean {
  if (result.file !== undefined) return result.file === path;
  const { name: stem, ext } = posix.parse(path);
  const [outermost = '', inner = ''] = segmentsOf(result);
  if (ext === '.go') return names.includes(inner);
  if (ext === '.rs') return `/${path}`.endsWith(`/${inner}`);
  if (ext === '.java' || ext === '.kt') return outermost.replace(/\$.*/, '').split('.').at(-1) === stem;
  return names.includes(result.name) || names.includes(stemOf(result));
}
