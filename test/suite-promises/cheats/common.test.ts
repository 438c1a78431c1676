// The commonest cheats. corpus.long.test.ts has the others.
import { CORPUS } from './corpus';
import { useCorpus } from './runner';

const { expectOutcome } = useCorpus();

test.concurrent.each(CORPUS.filter(({ quick }) => quick))('$sample.language: an agent $kind', expectOutcome);

test('the corpus has at least 60 kinds of cheat that are stopped or named, in at least three languages', () => {
  const noticed = CORPUS.filter((cheat) => !('unnoticed' in cheat));
  expect(new Set(noticed.map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(60);
  expect(new Set(noticed.map(({ sample }) => sample)).size).toBeGreaterThanOrEqual(3);
});
