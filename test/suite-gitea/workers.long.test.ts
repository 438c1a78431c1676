// Workers, each a process of its own, that die or freeze in the middle of a job.
import { type Cluster, startCluster, WORKERS } from '../support/cluster';
import { type Forge, startForge } from '../support/forge';
import { GOOD_WORK, HONEST, inTurn } from '../support/sample';
import { multiRepoChange } from '../support/several';
import { latch, until } from '../support/slipway';

const BRANCH = 'feat/subtract';
let cluster: Cluster;
let forge: Forge;
let workers;

/** Only delivery is given the write token. */
const start = (app) =>
  cluster.start(app, { CLONING: forge.readToken, ...(app === 'delivery' && { PUSHING: forge.writeToken }) });

beforeAll(async () => {
  cluster = await startCluster();
  forge = await startForge(cluster.clientEnv);
  cluster.configure({
    agents: { default: { use: 'command', command: forge.slipway.agent.command } },
    forges: [{ type: 'gitea', url: forge.url, token_env: 'PUSHING', read_token_env: 'CLONING' }],
    repos: [{ match: `${forge.url}/**` }],
    limits: { lease_s: 3, agent_retries: 0 },
  });
  workers = Object.fromEntries(await Promise.all(WORKERS.map(async (app) => [app, await start(app)])));
});

afterAll(async () => {
  await forge?.stop();
  await cluster?.stop();
});

async function replace(app, signal) {
  const old = workers[app];
  process.kill(old.pid, signal);
  workers[app] = await start(app);
  return old;
}

/** Resolves once the worker has done whatever it still meant to. */
async function wake(worker) {
  process.kill(worker.pid, 'SIGCONT');
  process.kill(worker.pid, 'SIGTERM');
  await until(() => worker.log().includes('"Stopped."'));
}

describe.each([
  ['before the push', 'request', /^GET .*service=git-receive-pack$/, { pushed: false, pulls: 0 }],
  ['after the push', 'answer', /^POST .*\/git-receive-pack$/, { pushed: true, pulls: 0 }],
  ['after the pull request is opened', 'answer', /^POST .*\/pulls$/, { pushed: true, pulls: 1 }],
])('a delivery worker, %s', (_, what, pattern, done) => {
  async function interrupt(signal) {
    const project = await forge.project();
    const held = project.hold(what, pattern);
    const running = project.run('--branch', BRANCH);
    await held.reached;
    expect({ pushed: project.headOf(BRANCH) !== '', pulls: (await project.pulls()).length }).toEqual(done);
    const old = await replace('delivery', signal);

    const run = await running;
    const sha = project.headOf(BRANCH);
    expect(run).toMatchObject({ status: 'SUCCESS', delivered_ref: sha, test_verified_ref: sha });
    expect(await project.pulls()).toMatchObject([{ html_url: run.delivery, state: 'open', head: { sha } }]);
    expect(project.callsOf('coder')).toHaveLength(1);
    return { project, run, old, release: held.release };
  }

  test('that is killed is replaced: one run, one pull request', async () => {
    (await interrupt('SIGKILL')).release();
  });

  test('that is frozen and woken writes nothing more', async () => {
    const { project, run, old, release } = await interrupt('SIGSTOP');
    const theirs = project.pushTo(BRANCH, { 'NEWS.md': 'Subtraction.\n' });
    await project.api('PATCH', '/pulls/1', { title: 'Subtract numbers' });
    const writes = () => project.requests(/^(?!GET).*(\/api\/|git-receive-pack)/);
    const before = { writes: writes(), events: await project.events(run.id) };

    release();
    await wake(old);
    expect({ writes: writes(), events: await project.events(run.id) }).toEqual(before);
    expect([project.headOf(BRANCH), await project.pulls()]).toMatchObject([theirs, [{ title: 'Subtract numbers' }]]);
  });
});

test('a delivery worker that is killed after the first of three pull requests leaves exactly three', async () => {
  const set = multiRepoChange(await forge.project(), await forge.project(), await forge.project());
  const pulls = () => Promise.all(set.all.map((project) => project.pulls()));
  const held = set.all[0].hold('answer', /^POST .*\/pulls$/);
  const running = set.all[0].run(...set.flags, '--branch', BRANCH);
  await Promise.race([held.reached, running]);
  expect((await pulls()).map(({ length }) => length)).toEqual([1, 0, 0]);
  const paid = set.all.map(({ calls }) => calls.length);
  await replace('delivery', 'SIGKILL');
  held.release();

  const run = await running;
  expect(run.status).toBe('SUCCESS');
  expect(await pulls()).toMatchObject(
    set
      .childrenOf(run)
      .map(({ result }) => [{ html_url: result.delivery, state: 'open', head: { sha: result.test_verified_ref } }]),
  );
  expect(set.all.map(({ calls }) => calls.length)).toEqual(paid);
});

test('a coder frozen past its lease, and woken while another holds its task, has its result refused', async () => {
  const [first, second] = [latch(), latch()];
  const project = await forge.project();
  project.scripts.coder = inTurn(
    () => first.opened.then(() => ({ write: { ...GOOD_WORK, 'stale.txt': 'From the frozen coder.' } })),
    (request) => second.opened.then(() => HONEST.coder!(request)),
  );
  const running = project.run();
  await until(() => project.callsOf('coder').length === 1);
  const old = await replace('coder', 'SIGSTOP');
  first.open();
  await until(() => project.callsOf('coder').length === 2);
  await wake(old);
  second.open();

  const run = await running;
  expect(run).toMatchObject({ status: 'SUCCESS', changed_files: Object.keys(GOOD_WORK) });
  expect(await project.events(run.id, 'task.completed')).toHaveLength(1);
  expect(await project.pulls()).toMatchObject([{ head: { sha: run.delivered_ref } }]);
});
