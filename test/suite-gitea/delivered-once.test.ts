// One input has one pull request, also when the run that opened it was cancelled or has forgotten it.
import { type Cluster, startCluster, WORKERS } from '../support/cluster';
import { type Forge, startForge } from '../support/forge';
import { GOOD_WORK } from '../support/sample';
import { latch } from '../support/slipway';

let cluster: Cluster;
let forge: Forge;

beforeAll(async () => {
  cluster = await startCluster();
  forge = await startForge(cluster.clientEnv);
  cluster.configure({
    agents: { default: { use: 'command', command: forge.slipway.agent.command } },
    forges: [{ type: 'gitea', url: forge.url, token_env: 'PUSHING' }],
    repos: [{ match: `${forge.url}/**` }],
    limits: { lease_s: 4 },
  });
  await Promise.all(
    WORKERS.filter((app) => app !== 'planner').map((app) => cluster.start(app, { PUSHING: forge.writeToken })),
  );
});

afterAll(async () => {
  await forge?.stop();
  await cluster?.stop();
});

/** Its coder never writes quite the same twice. */
async function startProject(whileCoding = async () => {}) {
  const project = await forge.project();
  project.scripts.coder = async () => {
    await whileCoding();
    return { write: { ...GOOD_WORK, [`notes-${project.callsOf('coder').length}.md`]: 'Subtraction.\n' } };
  };
  const branches = async () => (await project.api('GET', '/branches')).map(({ name }) => name).sort();
  return { ...project, branches };
}

test('after a restore, an open pull request is kept as it is, and a merged one is not opened again', async () => {
  let restore;
  let backup;
  let coding = 0;
  const bothCode = latch();
  const backUp = async () => {
    if (++coding === 2) bothCode.open();
    await bothCode.opened;
    restore = await (backup ??= cluster.backUp());
  };
  const [open, merged] = [await startProject(backUp), await startProject(backUp)];
  const [first, second] = await Promise.all([open.run(), merged.run()]);
  const theirs = open.pushTo(first.branch, { 'NEWS.md': 'Subtraction.\n' });
  await merged.merge(1, { delete_branch_after_merge: true });

  await restore();
  const kept = { status: 'SUCCESS', delivery: first.delivery, delivered_ref: theirs, test_verified_ref: theirs };
  expect(await open.wait(first.id)).toMatchObject({ ...kept, changed_files: expect.arrayContaining(['NEWS.md']) });
  expect([await open.pulls(), await open.branches()]).toMatchObject([
    [{ head: { sha: theirs } }],
    [first.branch, 'main'],
  ]);

  const blocker = expect.stringContaining(`${second.delivery} was merged`);
  expect(await merged.wait(second.id)).toMatchObject({ status: 'BLOCKED', blocker });
  expect([await merged.pulls(), await merged.branches()]).toMatchObject([[{ merged: true }], ['main']]);
});

test('the rerun of a run that was cancelled after its push takes over the branch and the pull request', async () => {
  const project = await startProject();
  project.onNext(/^POST .*\/statuses\//, () => ({ status: 403, body: '{}' }));
  const first = await project.run();
  expect([first.status, (await project.pulls()).length]).toEqual(['BLOCKED', 1]);
  await project.json('cancel', first.id);

  const again = await project.run('--repo', `${project.page}/`);
  const head = project.headOf(first.branch);
  expect(again).toMatchObject({
    status: 'SUCCESS',
    branch: first.branch,
    delivered_ref: head,
    test_verified_ref: head,
  });
  expect(again.changed_files.filter((path) => path.startsWith('notes'))).toEqual(['notes-2.md']);
  const pulls = await project.pulls();
  expect(pulls).toMatchObject([{ html_url: again.delivery, head: { sha: head }, body: expect.stringContaining(head) }]);
  expect(pulls[0].body).not.toContain(first.test_verified_ref);
  expect(await project.branches()).toEqual([first.branch, 'main']);
});
