import { makeRepo } from '@slipway/testkit';
import { publish } from '../../src/publish';
import { BRANCH, startRun } from '../run';

/** `run-1` has pushed to `branch`. */
async function pushed(branch = BRANCH) {
  const repo = makeRepo({ a: '1' }).bare();
  const run = await startRun(repo.dir, { branch });
  const first = await run.code({ a: '2' });
  await run.do(publish, { at: first });
  const commitOn = (name, parent) => {
    const sha = repo.git('commit-tree', '-m', 'Theirs', '-p', parent, `${parent}^{tree}`);
    repo.git('update-ref', `refs/heads/${name}`, sha);
    return sha;
  };
  const taken = async (asked) => (await startRun(repo.dir, asked)).inspection.branch_taken;
  return { repo, run, first, commitOn, taken };
}

test('a run knows its own push by the commits, and is given it back', async () => {
  const { repo, run, first, taken } = await pushed();
  expect([await taken(), await taken({ run_id: 'run-2' })]).toMatchObject([null, { by: 'ours' }]);
  const forgotten = {
    commit: { sha: first.sha },
    base: run.start.sha,
    change: { commit: first.sha, files: [{ path: 'a' }] },
  };
  expect(await run.do(publish, { at: await run.code({ a: '3' }) })).toMatchObject({ related: true, forgotten });
  expect(repo.git('rev-parse', BRANCH)).toBe(first.sha);
});

test('a run that had moved to another name goes back to that one', async () => {
  const { run, commitOn, taken } = await pushed(`${BRANCH}-3`);
  for (const name of [BRANCH, `${BRANCH}-2`]) commitOn(name, 'main');
  const target = { mode: 'full', branch: BRANCH, base_branch: 'main' };
  const moved = await run.do(publish, { at: await run.code({ a: '3' }), target });
  expect([moved.free_name, (await taken()).free_name]).toEqual([`${BRANCH}-3`, `${BRANCH}-3`]);
  expect((await taken({ run_id: 'run-2' })).free_name).toBe(`${BRANCH}-4`);
});

test("an earlier run's push is replaced only while nobody else's commit is in it", async () => {
  const { repo, run, first, commitOn, taken } = await pushed();
  const after = (...heads) => ({
    run_id: 'run-2',
    earlier_pushes: [{ run_id: 'run-1', child: null, branch: BRANCH, heads }],
  });
  const at = await run.code({ a: '3' });
  const theirs = commitOn(BRANCH, first.sha);
  expect(await taken(after(first.sha))).toBeNull();
  for (const known of [first.sha, theirs]) {
    const moved = await run.do(publish, { at, ...after(known) });
    expect(moved).toEqual({ type: 'branch_moved', head: theirs, related: true, free_name: `${BRANCH}-2` });
  }

  repo.git('update-ref', `refs/heads/${BRANCH}`, first.sha);
  expect((await run.do(publish, { at, ...after(first.sha) })).type).toBe('delivered');
  expect(repo.git('rev-parse', BRANCH)).toBe(at.sha);
});
