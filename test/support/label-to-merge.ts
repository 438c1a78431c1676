// A pull request's whole life on a real Gitea, with the services as processes and no command typed.
import { type Cluster, startCluster, WORKERS } from './cluster';
import { type Forge, startForge } from './forge';
import type { Member } from './members';
import { ITS_TEST, RIGHT } from './sample';
import { until } from './slipway';
import { FOLLOW_ALL, revisingCoder, teamOf } from './team';

export const PUBLIC_URL = 'https://slipway.example.com';

/** A server that follows every repository, and the Gitea that it watches. */
export function useFollowingServer() {
  const server = {} as {
    cluster: Cluster;
    forge: Forge;
    workers: Record<string, Member>;
    configure(more?: object): void;
  };
  beforeAll(async () => {
    const cluster = (server.cluster = await startCluster());
    const forge = (server.forge = await startForge(cluster.clientEnv));
    server.configure = (more = {}) =>
      cluster.configure({
        agents: { default: { use: 'command', command: forge.slipway.agent.command } },
        forges: [{ type: 'gitea', url: forge.url, token_env: 'PUSHING', read_token_env: 'CLONING' }],
        repos: [{ match: `${forge.url}/**`, follow: FOLLOW_ALL }],
        limits: { lease_s: 3 },
        watch: { poll_s: 0.5, no_checks_s: 1 },
        public_url: PUBLIC_URL,
        ...more,
      });
    server.configure();
    const tokens = (app: string) => ({
      CLONING: forge.readToken,
      ...(app === 'delivery' && { PUSHING: forge.writeToken }),
    });
    server.workers = Object.fromEntries(
      await Promise.all(WORKERS.map(async (app) => [app, await cluster.start(app, tokens(app))])),
    );
  });
  afterAll(async () => {
    await server.forge?.stop();
    await server.cluster?.stop();
  });
  return server;
}

type Server = ReturnType<typeof useFollowingServer>;

export async function projectWithIntake(server: Server, intake = {}) {
  const project = await server.forge.project();
  Object.assign(project.scripts, {
    coder: revisingCoder(),
    fixer: () => ({ write: { 'src/subtract.js': `// Both sides.\n${RIGHT['src/subtract.js']}` } }),
  });
  server.configure({ intake: [{ repo: project.page, label: 'slipway', ...intake }] });
  return { project, team: teamOf(project) };
}

/** `afterEach` is called when people have done their part of a step. */
export async function labelToMerge(
  { project, team }: Awaited<ReturnType<typeof projectWithIntake>>,
  afterEach = async () => {},
) {
  await team.protectMain({ required_approvals: 1 });
  const issue = await team.openIssue('Add a subtract function', 'Slipway');
  await afterEach();
  const { number, head } = await team.pull();
  const first = await team.nextHead(head.ref, '');

  await team.ci(first, 'failure', 'subtract.js has no header');
  await afterEach();
  const second = await team.nextHead(head.ref, first);
  await team.ci(second, 'success');
  await team.says(number, 'approval');

  await team.review(number, 'COMMENT', [{ path: 'src/subtract.js', new_position: 2, body: 'Say what it returns.' }]);
  await afterEach();
  const third = await team.nextHead(head.ref, second);
  await team.ci(third, 'success');
  // Its publish job makes four writes. One more kill during that job would be the fifth, which pauses a run.
  await team.says(number, /approval[^]*Rounds: 2/);

  project.pushTo('main', { 'src/subtract.js': 'exports.subtract = (x, y) => x - y;\n', ...ITS_TEST });
  await afterEach();
  const fourth = await team.nextHead(head.ref, third);
  await team.ci(fourth, 'success');
  await team.says(number, /approval[^]*Rounds: 3/);

  // Main moves again with no conflict, which needs an update only once people have approved.
  const tip = project.pushTo('main', { 'NOTES.md': 'Refunds come next.\n' });
  await team.review(number, 'APPROVED');
  await afterEach();
  const last = await team.nextHead(head.ref, fourth);
  await team.ci(last, 'success');
  await afterEach();
  await team.says(number, 'merged at');
  await team.says(issue, 'is merged');
  await until(
    async () => project.headOf(head.ref) === '' && (await project.api('GET', `/issues/${issue}`)).state === 'closed',
  );
  await afterEach();

  const [pull, ...others] = await project.pulls();
  expect([pull.merged, pull.head.sha, others]).toEqual([true, last, []]);
  const merged = await project.api('GET', `/git/commits/${project.headOf('main')}`);
  expect([merged.sha, merged.parents.map(({ sha }) => sha)]).toEqual([pull.merge_commit_sha, [tip]]);
  expect(await team.treeOf(merged.sha)).toEqual(await team.treeOf(last));

  const runs = (await project.json('list')).filter(({ pull_request }) => pull_request?.url.includes(project.name));
  expect(runs.map(({ result, pull_request }) => [result.test_verified_ref, pull_request.state]).toReversed()).toEqual(
    [first, second, third, fourth, last].map((sha) => [sha, 'merged']),
  );
  const events = (await project.events(runs.at(-1).id))
    .map(({ type }) => type)
    .filter((type) => type.startsWith('slipway.pull.'));
  expect(events.map((type) => type.replace('slipway.pull.', '')).filter((type) => type !== 'checked')).toEqual([
    'opened',
    'revised',
    'commented',
    'revised',
    'conflicted',
    'revised',
    'revised',
    'merged',
  ]);

  // Each thing was paid for once, and said once.
  const prompts = project.callsOf('coder').map(({ prompt }) => prompt);
  expect(prompts).toEqual(
    ['We need it for refunds.', 'subtract.js has no header', 'src/subtract.js:2'].map((words) =>
      expect.stringContaining(words),
    ),
  );
  const reviews = project.callsOf('reviewer').filter(({ lens }) => lens === 'general');
  expect([project.callsOf('fixer').length, reviews.length]).toEqual([1, 5]);
  const said = [...(await team.comments(issue)), ...(await team.everyComment(number))].filter(
    ({ user }) => user.login === 'slipway',
  );
  expect(said.map(({ body }) => /<!-- slipway:(\w+)/.exec(body)?.[1]).sort()).toEqual(['answer', 'status', 'status']);
  const statuses = (await project.api('GET', `/commits/${last}/statuses`)).filter(
    ({ context }) => context === 'slipway',
  );
  expect(statuses.map(({ target_url }) => target_url)).toEqual([`${PUBLIC_URL}/#/runs/${runs[0].id}`]);
  expect(pull.body).toContain(`${PUBLIC_URL}/#/runs/${runs.at(-1).id}`);
}
