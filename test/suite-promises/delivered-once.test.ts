// What a run has pushed is found again when its state is lost.
import { type Cluster, startCluster, WORKERS } from '../support/cluster';
import { GOOD_WORK, sampleRepo } from '../support/sample';
import { type Slipway, startSlipway } from '../support/slipway';

let cluster: Cluster;
let slipway: Slipway;

beforeAll(async () => {
  cluster = await startCluster();
  slipway = await startSlipway(cluster.clientEnv);
  const agents = { default: { use: 'command', command: slipway.agent.command } };
  cluster.configure({ agents, repos: [{ match: `${cluster.gitUrl}/**` }], limits: { lease_s: 4 } });
  await Promise.all(WORKERS.filter((app) => app !== 'planner').map((app) => cluster.start(app)));
});

afterAll(async () => {
  await slipway?.stop();
  await cluster?.stop();
});

test('a run that is restored to before its delivery keeps that delivery, and tests and reviews it again', async () => {
  let restore;
  const project = slipway.project({ repo: sampleRepo().bare() });
  project.scripts.coder = async () => {
    const write = restore ? { ...GOOD_WORK, 'src/subtract.js': 'exports.subtract = (a, b) => -b + a;\n' } : GOOD_WORK;
    restore ??= await cluster.backUp();
    return { write };
  };
  const first = await project.run('--repo', `${cluster.gitUrl}${project.repo.dir}`);
  expect(first.status).toBe('SUCCESS');

  await restore();
  const again = await project.wait(first.id);
  const commit = first.delivered_ref;
  expect(project.callsOf('coder')).toHaveLength(2);
  expect(project.repo.git('for-each-ref', '--format=%(refname:short) %(objectname)', 'refs/heads/feat')).toBe(
    `${first.branch} ${commit}`,
  );
  expect(again).toMatchObject({
    status: 'SUCCESS',
    branch: first.branch,
    delivered_ref: commit,
    test_verified_ref: commit,
  });
  expect(again.residual_risks).toContainEqual(expect.stringContaining('as after a restore'));
  for (const type of ['verification.completed', 'review.completed'])
    expect((await project.events(first.id, type)).at(-1).data.commit).toBe(commit);
});
