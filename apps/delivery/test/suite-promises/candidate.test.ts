import { makeRepo } from '@slipway/testkit';
import { adopt } from '../../src/adopt';
import { prepare } from '../../src/prepare';
import { publish } from '../../src/publish';
import { survey } from '../../src/survey';
import { BRANCH, startRun } from '../run';

const ASKED = { identity: { kind: 'instruction' }, date: '2030-01-01' };

test('publishing writes nothing until the history is folded', async () => {
  const remote = makeRepo({ a: '1' }).bare();
  const run = await startRun(remote.dir);
  const at = await run.code({ a: 'env' }, await run.code({ a: 'hunter2' }), 'fix: remove hunter2');
  expect(await run.do(publish, { at })).toEqual({ type: 'no_candidate' });
  expect(remote.git('branch', '--list', BRANCH)).toBe('');

  const { commit, change, archived } = await run.do(survey, { ...ASKED, at, fixes: [at.sha] });
  expect([change.commit, archived]).toEqual([commit.sha, false]);
  expect((await run.do(survey, { ...ASKED, at: commit, fixes: [at.sha] })).commit).toEqual(commit);
  expect((await run.do(publish, { at: commit })).type).toBe('delivered');
  expect(remote.git('log', '--patch', '--all')).not.toContain('hunter2');
});

test('what the run has pushed stays, and a fix goes on top of it', async () => {
  const run = await startRun(makeRepo({ a: '1' }).bare().dir);
  const pushed = await run.code({ a: '2' });
  await run.do(publish, { at: pushed });
  const at = await run.code({ a: '3' }, pushed);
  expect(await run.do(survey, { ...ASKED, at, fixes: [at.sha] })).toMatchObject({
    commit: at,
    unreviewed_history: null,
  });
  expect((await run.do(publish, { at })).type).toBe('delivered');
});

test("a person's commits are folded until they push them", async () => {
  const repo = makeRepo({ a: '1' }).bare().clone();
  const run = await startRun(repo.dir);
  repo.git('switch', '-c', 'mine');
  repo.commit({ a: '2' });
  repo.commit({ a: '3' });
  const { commit: at } = await run.do(adopt, { ref: 'mine' });
  const { commit } = await run.do(survey, { ...ASKED, at });
  expect(await (await run.mirror(commit)).history.between(run.start.sha, commit.sha)).toHaveLength(1);

  repo.git('push', 'origin', 'mine');
  expect((await run.do(survey, { ...ASKED, at })).commit).toEqual(at);
});

test.each([true, false])(
  'lite mode leaves alone the commits that others pushed to its branch (push: %s)',
  async (push) => {
    const origin = makeRepo({ a: '1' });
    const run = await startRun(origin.clone().dir, { mode: 'lite', push });
    origin.git('switch', '-c', BRANCH);
    origin.commit({ a: '2' });
    const theirs = origin.commit({ a: '3' });
    const moved = await run.do(prepare, { at: await run.code({ b: '1' }), take_in: theirs });
    if (moved.type !== 'moved') throw new Error('Their commits were not taken in.');
    expect((await run.do(survey, { ...ASKED, at: moved.commit })).commit).toEqual(moved.commit);
  },
);

test('lite mode folds a history with its remote out of reach', async () => {
  const repo = makeRepo({ a: '1' }).clone();
  repo.git('remote', 'set-url', 'origin', `${repo.dir}-gone`);
  const run = await startRun(repo.dir, { mode: 'lite', push: false });
  const at = await run.code({ a: 'env' }, await run.code({ a: 'hunter2' }));
  const { commit } = await run.do(survey, { ...ASKED, at, fixes: [at.sha] });
  expect(await (await run.mirror(commit)).history.between(run.start.sha, commit.sha)).toHaveLength(1);
});

test('a branch that is taken up is never rewritten, and what it has not pushed is disclosed', async () => {
  const repo = makeRepo({ a: '1' }).bare().clone();
  const run = await startRun(repo.dir);
  repo.git('switch', '-c', BRANCH);
  const theirs = repo.commit({ a: 'hunter2' });
  const at = await run.code({ a: 'env' }, { sha: theirs, bundle: null });
  expect(await run.do(survey, { ...ASKED, at, fixes: [at.sha] })).toMatchObject({
    commit: at,
    unreviewed_history: theirs,
  });
});

test('the commit that archives a delta spec is folded too, and a repeated job gives the same id', async () => {
  const repo = makeRepo({ a: '1' });
  const run = await startRun(repo.dir);
  const delta = '## ADDED Requirements\n\n### Requirement: Subtract\nIt SHALL subtract.\n';
  const at = await run.code({ a: '2', 'openspec/changes/subtract/specs/maths/spec.md': delta });
  const { commit, archived } = await run.do(survey, { ...ASKED, at });
  const mirror = await run.mirror(commit);
  const [work, archiving] = await mirror.history.between(run.start.sha, commit.sha);
  expect([archived, await mirror.list(work.sha), archiving.committed]).toEqual([true, ['a'], work.committed]);
  expect((await run.do(survey, { ...ASKED, at })).commit.sha).toBe(commit.sha);
});
