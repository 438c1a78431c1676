import { join } from 'node:path';
import { makeRepo, tempDir, TestRepo } from '@slipway/testkit';
import { cleanup } from '../src/cleanup';
import { publish } from '../src/publish';
import { BRANCH, failure, startRun } from './run';

function layoutOf(origin) {
  const root = new TestRepo(tempDir('layout'));
  root.git('clone', '--bare', origin.dir, '.bare');
  root.write({ '.git': 'gitdir: ./.bare\n' });
  root.git('worktree', 'add', 'main', 'main');
  return root;
}

const CLONES = {
  'the root of a .bare layout': layoutOf,
  'a worktree of a .bare layout': (origin) => new TestRepo(join(layoutOf(origin).dir, 'main')),
  'a bare clone': (origin) => origin.bare(),
};
const headIn = (repo) => repo.git('for-each-ref', '--format=%(objectname)', `refs/heads/${BRANCH}`);

describe.each(Object.keys(CLONES))('from %s', (kind) => {
  test.each([true, false])('the branch is said to be pushed only if the remote has it (--push: %s)', async (push) => {
    const origin = makeRepo({ a: '1' }).bare();
    const clone = CLONES[kind](origin);
    const run = await startRun(clone.dir, { push });
    const at = await run.code({ a: '2' });
    const { delivery } = await run.do(publish, { at });
    expect([delivery.pushed, headIn(clone), headIn(origin)]).toEqual([push, at.sha, push ? at.sha : '']);

    await run.do(cleanup, { delivery, force: true });
    expect([headIn(clone), headIn(origin)]).toEqual(['', '']);
  });
});

test("the root of a .bare layout starts from the remote's head, and has no files for lite mode", async () => {
  const origin = makeRepo({ a: '1' });
  const root = layoutOf(origin);
  const newest = origin.commit({ b: '1' });
  expect((await startRun(root.dir)).inspection.base).toBe(newest);
  await expect(startRun(root.dir, { mode: 'lite' })).rejects.toMatchObject(
    failure('bad_input', 'one of its worktrees'),
  );
});
