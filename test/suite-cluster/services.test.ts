// Five processes that share no disk: all that passes between them goes through NATS.
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import { startCluster, WORKERS, type Cluster } from '../support/cluster';
import { codeOf, commitFunction, instanceOf } from '../support/history';
import { APPROVE, generalLens, HONEST, inTurn, reject, sampleRepo } from '../support/sample';
import { latch, startSlipway, until, type ProjectOptions, type Slipway } from '../support/slipway';

let cluster: Cluster;
let slipway: Slipway;
let workers: Record<string, Awaited<ReturnType<Cluster['start']>>>;

beforeAll(async () => {
  cluster = await startCluster();
  slipway = await startSlipway(cluster.clientEnv);
  const agents = { default: { use: 'command', command: slipway.agent.command } };
  cluster.configure({ agents, repos: [{ match: `${cluster.gitUrl}/**` }], limits: { lease_s: 4, agent_retries: 0 } });
  workers = Object.fromEntries(await Promise.all(WORKERS.map(async (app) => [app, await cluster.start(app)])));
});

afterAll(async () => {
  await slipway?.stop();
  await cluster?.stop();
});

function remoteProject(scripts: ProjectOptions['scripts']) {
  const project = slipway.project({ repo: sampleRepo().bare(), scripts });
  const run = async (...args: string[]) => {
    const { stdout, stderr } = await slipway.cli([
      'run',
      'Add a subtract function',
      '--repo',
      `${cluster.gitUrl}${project.repo.dir}`,
      '--json',
      ...args,
    ]);
    if (!stdout) throw new Error(stderr);
    return JSON.parse(stdout).result;
  };
  return { ...project, run };
}

test('a feature is planned, coded, reviewed, fixed and delivered', async () => {
  const planner = () => ({ envelope: { title: 'Subtract', tasks: [{ id: '1', title: 'Subtract' }] } });
  const project = remoteProject({ planner, reviewer: generalLens(inTurn(reject(), APPROVE)) });
  const result = await project.run('--workflow', 'feature');

  const head = project.repo.git('rev-parse', result.branch);
  expect(result).toMatchObject({ status: 'SUCCESS', delivered_ref: head, test_verified_ref: head });
  const serviceOf = {
    planner: 'planner',
    coder: 'coder',
    fixer: 'coder',
    reviewer: 'reviewer',
    adjudicator: 'reviewer',
  };
  expect(
    Object.fromEntries(
      project.calls.map(({ role, cwd }) => [role, WORKERS.find((app) => cwd.startsWith(workers[app].dir))]),
    ),
  ).toEqual(serviceOf);
  expect(WORKERS.map((app) => readdirSync(join(workers[app].dir, 'mirrors')).length > 0)).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect(existsSync(join(slipway.home, 'server.json'))).toBe(false);
});

test("an evaluation's instances pass the allow-list, and their agents cannot read a worker's mirror", async () => {
  const source = sampleRepo();
  const commit = commitFunction(source, 'subtract');
  const look = `ls ${workers.coder.dir}/mirrors/*/objects/pack | grep -q pack && rm src/subtract.js`;
  const { repo } = slipway.project({
    repo: source.bare(),
    scripts: { coder: () => ({ write: codeOf('subtract', '-b + a'), shell: look }) },
  });
  const [listed, unlisted] = [`${cluster.gitUrl}${repo.dir}`, `${cluster.coordinator.url}/unlisted.git`];
  const evaluate = (...repos: string[]) => {
    const file = join(tempDir('tasks'), 'tasks.json');
    writeFileSync(
      file,
      JSON.stringify(repos.map((url) => instanceOf(source, commit, { instance_id: url, repo: url }))),
    );
    return slipway.cli(['eval', '--tasks', file, '--json']);
  };
  const outcomes = async () =>
    (await (await fetch(`${cluster.coordinator.url}/metrics`)).text()).match(/^slipway_run_outcomes_total.*/gm);
  const before = await outcomes();

  const { tasks, skipped } = JSON.parse((await evaluate(unlisted, listed)).stdout);
  expect([before.length > 0, await outcomes()]).toEqual([true, before]);
  expect(tasks).toMatchObject([{ id: listed, status: 'SUCCESS', solved: true }]);
  expect(skipped).toMatchObject([{ id: unlisted, reason: expect.stringContaining('repos') }]);
  expect(await evaluate(unlisted)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(skipped[0].reason) });
});

test('a coder that is killed in a fix is replaced by one with an empty disk, and no retry is spent', async () => {
  const hang = () => latch().opened.then(() => ({}));
  const project = remoteProject({
    reviewer: generalLens(inTurn(reject(), APPROVE)),
    fixer: inTurn(hang, HONEST.fixer!),
  });
  const running = project.run();
  await until(() => project.callsOf('fixer').length);
  await workers.coder.kill();
  workers.coder = await cluster.start('coder');

  expect(await running).toMatchObject({ status: 'SUCCESS' });
  expect(project.callsOf('coder')).toHaveLength(1);
  expect(project.callsOf('fixer')[1].cwd).toContain(workers.coder.dir);
});
