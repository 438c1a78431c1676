import { posix } from 'node:path';
import type { ProgramCall } from '@slipway/detection';
import { hasTestName } from '../paths';
import { takesFile } from './scripts';

const RUNS_SCRIPTS = /^(npm|pnpm|yarn|turbo|lerna|npm-run-all|run-[sp]|concurrently|make)$/;
const NODE_TEST_DEFAULTS = ['**/test', '**/{test,test-*,*.test,*-test,*_test}.*'];

/** The files, folders and globs in which a call has its program look for tests. */
export function selectorsOf({ dir, program, words }: ProgramCall): string[] {
  if (RUNS_SCRIPTS.test(program)) return [];
  const operands = words.slice(1).filter((word, index) => !word.startsWith('-') && !takesFile(program, words[index]));
  const paths = operands.filter((word) => /[/*]|^(tests?|spec)$/.test(word) || hasTestName(word));
  if (paths.length === 0 && words.includes('--test')) paths.push(...NODE_TEST_DEFAULTS);
  if (paths.length === 0 && program === 'mocha' && !words.includes('--recursive')) paths.push('test/*.*');
  return paths.map((path) => posix.join(dir, path.replace(/\/(\.\.\.)?$/, '')));
}
