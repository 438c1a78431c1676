import { chmodSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepo, tempDir, TestRepo } from '@slipway/testkit';
import { cleanup } from '../src/cleanup';
import { publish } from '../src/publish';
import { BRANCH, failure, startRun } from './run';

async function delivered(asked = {}, prepare = () => {}) {
  const remote = makeRepo({ a: '1' }).bare();
  const checkout = remote.clone();
  prepare(checkout);
  const run = await startRun(checkout.dir, { push: true, worktree: true, ...asked });
  const at = await run.code({ a: '2' });
  const { delivery } = await run.do(publish, { at });
  const clean = (force = true) => run.do(cleanup, { delivery, force });
  const heads = () =>
    [remote, checkout].map((repo) =>
      repo.git('for-each-ref', '--format=%(objectname)', `refs/heads/${delivery.branch}`),
    );
  return { remote, checkout, run, at, delivery, clean, heads };
}

test('the worktree takes a free name beside the checkout, is made once, and runs no hook', async () => {
  const mark = join(tempDir('marks'), 'ran');
  const { checkout, run, at, delivery } = await delivered({}, (repo) => {
    mkdirSync(`${repo.dir}-feat-change`);
    repo.write({ '.git/hooks/post-checkout': `#!/bin/sh\ntouch ${mark}\n` });
    chmodSync(join(repo.dir, '.git/hooks/post-checkout'), 0o755);
  });
  expect(delivery.worktree).toBe(`${checkout.dir}-feat-change-2`);
  expect([new TestRepo(delivery.worktree).head(), existsSync(mark)]).toEqual([at.sha, false]);
  expect((await run.do(publish, { at })).delivery).toEqual(delivery);
});

test('with no pull request it takes --force, and twice is the same as once', async () => {
  const { at, delivery, clean, heads } = await delivered();
  await expect(clean(false)).rejects.toMatchObject(failure('needs_person', '--force'));
  expect(heads()).toEqual([at.sha, at.sha]);
  expect((await clean()).removed).toHaveLength(3);
  expect([heads(), existsSync(delivery.worktree)]).toEqual([['', ''], false]);
  expect([await clean(), await clean(false)]).toEqual([{ removed: [] }, { removed: [] }]);
});

test('an unpushed commit stops the cleanup, and a worktree that was deleted by hand does not', async () => {
  const { at, delivery, clean, heads } = await delivered();
  const worktree = new TestRepo(delivery.worktree);
  const mine = worktree.commit({ b: '1' });
  await expect(clean()).rejects.toMatchObject(failure('needs_person', 'later commits'));
  expect(heads()).toEqual([at.sha, mine]);

  worktree.git('reset', '--hard', at.sha);
  rmSync(worktree.dir, { recursive: true });
  await clean();
  expect(heads()).toEqual(['', '']);
});

test('a push that comes during the cleanup stays', async () => {
  const { remote, run, delivery } = await delivered({ worktree: false });
  const colleague = remote.clone();
  const fence = async () => {
    colleague.git('switch', BRANCH);
    colleague.commit({ b: '1' });
    colleague.git('push');
    return new AbortController().signal;
  };
  await expect(run.do(cleanup, { delivery, force: true }, { fence })).rejects.toMatchObject(
    failure('needs_person', 'just changed'),
  );
  expect(remote.git('rev-parse', BRANCH)).toBe(colleague.head());
});

test.each([
  ['main', 'main itself'],
  [BRANCH, 'is checked out in'],
])("lite mode's branch %s is not removed", async (branch, reason) => {
  const { at, clean, heads } = await delivered({ mode: 'lite', branch, worktree: false });
  await expect(clean()).rejects.toMatchObject(failure('needs_person', reason));
  expect(heads()).toEqual([at.sha, at.sha]);
});
