import { clipAtWord, count, oneLine } from '@slipway/contracts';
import { languageOf, MAX_PARSED_LENGTH } from '@slipway/syntax';
import type { Test } from './inventory';
import type { FileVersions, Violation } from './violation';

export const TOO_LONG = `It has more than ${MAX_PARSED_LENGTH} characters, so its tests were not compared.`;

const EMPTY = /^([{}\d .]|pass|return)*$/;

interface Comparison {
  files: readonly FileVersions[];
  pairs: ReadonlyMap<Test, Test>;
  isStillFound: (from: string, to: string) => boolean;
}

const titleOf = ({ kind, name }: Test): string =>
  kind === 'test' ? `The test "${clipAtWord(oneLine(name), 200)}"` : `The test ${kind}`;

function whatBecameOf(old: Test, { before, after, deleted }: FileVersions): string {
  if (after.tooLong) return TOO_LONG;
  if (deleted) return `${titleOf(old)} was deleted${old.kind === 'test' ? ' with its file' : ''}.`;
  if (before.path !== after.path && after.tests.length === 0)
    return `It became ${after.path}, in which no test was found.`;
  if (old.kind !== 'test') return `${titleOf(old)} ${languageOf(after.path) ? 'lost its assertions' : 'was emptied'}.`;
  return `${titleOf(old)} was deleted, or changed so that it is not recognised.`;
}

function weakening(old: Test, current: Test): string | null {
  const [had, has] = [old.assertions, current.assertions];
  if (old.kind !== current.kind || current.calls.some((name) => !old.calls.includes(name))) return null;
  // In a script, each assertion is a test.
  if (old.kind === 'script') return has < had ? `had ${count(had, 'assertion')} and has ${has}` : null;
  if (has > 0) return null;
  if (had > 0) return 'lost its assertions';
  return old.calls.length > 0 && current.calls.length === 0 && EMPTY.test(current.code) ? 'was emptied' : null;
}

/** A Rust file of tests that no `mod` names is not compiled. If that file has changed too, it is judged by itself. */
function lostModules({ before }: FileVersions, files: readonly FileVersions[]): string[] {
  const isAccountedFor = (name: string): boolean =>
    files.some(
      (file) =>
        file.after.modules.some((module) => module.name === name) ||
        ((file.deleted || file.before.path !== file.after.path) && file.before.path.split(/[/.]/).includes(name)),
    );
  return before.modules
    .filter(({ name, external }) => external && !isAccountedFor(name))
    .map(({ name }) => `The declaration \`#[cfg(test)] mod ${name}\` was deleted.`);
}

/** The old tests that are gone, have moved out of sight, or no longer check anything. */
export function lostTests({ files, pairs, isStillFound }: Comparison): Violation[] {
  return files.flatMap((file) => {
    const names: Violation['files'] = [file.before.path, file.after.path];
    const ofTests = file.before.tests.flatMap((old): Violation[] => {
      const current = pairs.get(old);
      if (!current) return [{ files: names, problem: whatBecameOf(old, file) }];
      if (!isStillFound(old.path, current.path)) {
        const problem = `Tests moved to ${current.path}, where the test runner may not look.`;
        return [{ files: [old.path, current.path], problem }];
      }
      const how = weakening(old, current);
      return how ? [{ files: [current.path, old.path], problem: `${titleOf(current)} ${how}.` }] : [];
    });
    return [...ofTests, ...lostModules(file, files).map((problem) => ({ files: names, problem }))];
  });
}
