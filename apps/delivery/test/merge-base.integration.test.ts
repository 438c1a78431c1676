// A branch that was built on another, which the base has got by a squash.
import { makeRepo } from '@slipway/testkit';
import { prepare } from '../src/prepare';
import { LINES, startRun } from './run';

const edited = (...edits: [string, string][]) => edits.reduce((text, [from, to]) => text.replace(from, to), LINES);

test.each([false, true])('a squash makes no false conflict (the branch has merged main before: %s)', async (merged) => {
  const repo = makeRepo({ a: LINES, b: 'first\n' });
  const run = await startRun(repo.dir);
  repo.git('switch', '--quiet', '--create', 'upper');
  const landed = repo.commit({ a: edited(['one', 'lower']) });
  repo.commit({ a: edited(['one', 'upper']) });
  repo.git('switch', '--quiet', 'main');
  const between = repo.commit({ b: 'second\n' });
  repo.commit({ a: edited(['one', 'lower']) });
  const tip = repo.commit({ a: edited(['one', 'lower'], ['eight', '8']), b: 'third\n' });
  repo.git('switch', '--quiet', 'upper');
  if (merged) repo.git('merge', '--quiet', '--no-edit', between);
  const at = { sha: repo.git('rev-parse', 'HEAD'), bundle: null };

  expect(await run.do(prepare, { at, update: { commit: tip } })).toMatchObject({ type: 'conflict', files: ['a'] });
  const { base, commit } = await run.do(prepare, { at, update: { commit: tip, landed } });

  const mirror = await run.mirror(commit, base);
  expect([base, (await mirror.history.show(commit.sha)).parents]).toEqual([tip, [at.sha, tip]]);
  expect(await mirror.read(commit.sha, 'a')).toBe(edited(['one', 'upper'], ['eight', '8']));
  expect(await mirror.changedPaths(tip, commit.sha)).toEqual(['a']);
});
