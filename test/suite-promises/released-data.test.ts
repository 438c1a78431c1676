// What a release stored opens in today's services, with nothing lost, and each of its runs goes on to its end.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useCleanup } from '@slipway/testkit';
import {
  type Bearer,
  type CloudEvent,
  isBlocked,
  isFinished,
  isWorking,
  type KnowledgeList,
  type KnowledgePage,
  type RunSummary,
  STREAMS,
  type Submission,
  type TokenInfo,
} from '@slipway/contracts';
import type { AgentRequest, AgentTurn } from '@slipway/testkit';
import { connect } from 'nats';
import { readAsSubscriber, RELEASES } from '../released/releases';
import { type Manifest, query, restoreDatabase, TASK_FOLDER, unpack } from '../released/stored';
import {
  apiOf,
  checkoutOf,
  commandOf,
  CONFIG,
  GIT_URL,
  repoName,
  startEnvironment,
  type Environment,
} from '../released/environment';
import { workOf } from '../released/work';
import { Api } from '../support/api';
import { type Cluster, startCluster, WORKERS } from '../support/cluster';
import { ROOT, until } from '../support/slipway';

/** The usage limit that parked a stored run is over, so the stand-in for Claude Code now does the work. */
const CLAUDE_REPORT = JSON.stringify({
  status: 'success',
  changed_files: ['src/one.js'],
  commit_message: 'feat: add one',
});
const CLAUDE_RESULT = {
  type: 'result',
  session_id: '1',
  is_error: false,
  result: CLAUDE_REPORT,
  total_cost_usd: 0,
  usage: {},
};
const CLAUDE = `echo 'exports.one = () => 1;' > src/one.js; echo '${JSON.stringify(CLAUDE_RESULT)}'`;

const defer = useCleanup(afterEach);
const honest = workOf('today');

/** One coder first claims a file that it did not change, so that a gate fails. */
async function play(request: AgentRequest): Promise<AgentTurn> {
  const turn = await honest[request.role](request);
  const slips = request.role === 'coder' && request.repo === 'code-queued' && request.turn === 1;
  return slips ? { ...turn, envelope: { ...turn.envelope, changed_files: ['src/other.js'] } } : turn;
}

const withChildren = (runs: RunSummary[]): RunSummary[] => runs.flatMap((run) => [run, ...run.children]);
const nameOf = ({ type }: CloudEvent): string => type.replace('slipway.', '');
const typesOf = (events: CloudEvent[]): string[] => [...new Set(events.map(nameOf))];

// The tests of one release are the steps of one upgrade, in order.
describe.each(RELEASES)('the data of the release $name', (release) => {
  const manifest = release.json<Manifest>('stored/manifest.json');
  const summaries = withChildren(manifest.runs.map(({ detail }) => detail));
  let environment: Environment;
  let cluster: Cluster;
  let api: Api;
  let ask: ReturnType<typeof apiOf>;
  let storedEvents: CloudEvent[];
  let storedLogs: { run_id: string; count: number }[];

  const allEvents = async (): Promise<CloudEvent[]> =>
    (await Promise.all(withChildren(await api.runs()).map(({ id }) => api.events(id)))).flat();
  const newEvents = async (): Promise<CloudEvent[]> => {
    const stored = new Set(storedEvents.map(({ id }) => id));
    return (await allEvents()).filter(({ id }) => !stored.has(id));
  };

  beforeAll(async () => {
    environment = await startEnvironment(play, CLAUDE);
    await unpack(release.path('stored/repositories.tar.gz'), environment.reposDir);
    cluster = await startCluster({
      config: CONFIG,
      async restore(nats, databaseUrl) {
        await nats.kill('SIGINT');
        await unpack(release.path('stored/jetstream.tar.gz'), nats.dir);
        await nats.start();
        await restoreDatabase(databaseUrl, release.path('stored'));
        // What would have run out while the fixture lay in the repository.
        await query(databaseUrl, "UPDATE sessions SET expires_at = now() + interval '1 hour'");
        const events = await query<{ body: string }>(databaseUrl, 'SELECT body FROM events');
        storedEvents = events.map(({ body }) => JSON.parse(body));
        storedLogs = await query(databaseUrl, 'SELECT run_id, count(*)::int FROM traces GROUP BY run_id');
      },
    });
    api = new Api([cluster.coordinator.url], cluster.token);
    ask = apiOf(cluster.coordinator.url, cluster.token);
  });

  afterAll(async () => {
    environment?.stop();
    await cluster?.stop();
  });

  test('it has a run in each state that the release knows', async () => {
    const { RunState } = await release.eventReader();
    expect(new Set(summaries.map(({ state }) => state))).toEqual(new Set(RunState.options));
  });

  test('every run is listed, and one that was at rest is as it was', async () => {
    const listed = withChildren(await api.runs()).map(({ id }) => id);
    expect(listed).toEqual(expect.arrayContaining(summaries.map(({ id }) => id)));
    for (const { name, detail } of manifest.runs) {
      const { id, created_at, workflow } = detail;
      const { title, state, cost, result, branch, head, plan, tasks, findings, evidence } = detail;
      const atRest = !isWorking(state) && {
        title,
        state,
        cost,
        result,
        branch,
        head,
        plan,
        tasks,
        findings,
        evidence,
      };
      expect({ name, ...(await api.run(id)) }).toMatchObject({ name, id, created_at, workflow, ...atRest });
    }
  });

  test('every event and every line of the logs is there', async () => {
    const served = new Map((await allEvents()).map((event) => [event.id, event]));
    for (const event of storedEvents) expect(served.get(event.id)).toMatchObject(event);
    for (const { run_id, count } of storedLogs)
      expect((await ask<unknown[]>(`runs/${run_id}/logs?limit=1000`)).length).toBeGreaterThanOrEqual(count);
  });

  test('tokens and the session let in whom they did, and a revoked token nobody', async () => {
    const whoIs = (token: string): Promise<Bearer> => apiOf(cluster.coordinator.url, token)('whoami');
    const listed = await ask<TokenInfo[]>('tokens');
    for (const { token, ...info } of manifest.tokens) {
      expect(listed.find(({ id }) => id === info.id)).toMatchObject(info);
      expect(await whoIs(token)).toMatchObject({ id: info.id, name: info.name, scopes: info.scopes });
    }
    expect(await whoIs(manifest.session)).toMatchObject({ id: manifest.tokens[0]!.id, session: true });
    await expect(whoIs(manifest.revokedToken)).rejects.toThrow('401');
  });

  test('what was learned is known under each spelling of its repository, and what was removed stays so', async () => {
    expect((await ask<KnowledgePage>('knowledge/records')).records).toEqual(expect.arrayContaining(manifest.knowledge));
    const ofCart = manifest.knowledge.filter(({ repo, learning }) => repo.endsWith('/cart') && learning);
    for (const spelling of ['cart', 'cart.git', 'cart/']) {
      const { entries } = await ask<KnowledgeList>(`knowledge?repo=${GIT_URL}/${spelling}`);
      expect(entries.map(({ id }) => id).sort()).toEqual(ofCart.map(({ id }) => id).sort());
    }
  });

  test('each run that had not ended completes, with no more help than it was waiting for', async () => {
    await Promise.all(WORKERS.map((app) => cluster.start(app, environment.workerEnv)));
    for (const { detail, steer } of manifest.runs) {
      if (steer) await ask(`runs/${detail.id}/${steer.command}`, steer.body);
    }

    const checkout = checkoutOf(environment, TASK_FOLDER.repo);
    const folder = join(checkout.dir, TASK_FOLDER.path);
    cpSync(release.path('stored/task-folder'), folder, { recursive: true });
    await commandOf(ROOT, cluster.clientEnv)(checkout.dir, 'task', TASK_FOLDER.path);
    expect(readFileSync(join(folder, 'state.md'), 'utf8')).toMatch(/^state: VERIFIED/m);

    for (const { name, detail } of manifest.runs) {
      const { state, result } = await until(async () => {
        const run = await api.run(detail.id);
        return isFinished(run.state) || isBlocked(run.state) ? run : null;
      });
      if (isFinished(detail.state))
        expect({ name, state, result }).toMatchObject({ name, state: detail.state, result: detail.result });
      else
        expect({ name, state, blocker: result?.blocker, status: result?.status }).toEqual({
          name,
          state: 'completed',
          status: 'SUCCESS',
        });
    }
    expect(await api.runs()).toHaveLength(manifest.runs.length);
  }, 600_000);

  test('a run that this version completes has a signed statement, and one that the release did says so', async () => {
    for (const { name, detail } of manifest.runs) {
      const { result, children } = await api.run(detail.id);
      if (result?.status !== 'SUCCESS' || children.length > 0) continue;
      const [found] = await ask(`runs/${detail.id}/attestations`);
      expect({ name, ...found }).toMatchObject(
        isFinished(detail.state)
          ? { name, envelope: null, reason: expect.stringContaining('an earlier release') }
          : { name, envelope: { signatures: [expect.anything()] } },
      );
    }
  });

  test("each is delivered once, at the commit that was tested, with all the release's work", async () => {
    const runs = withChildren(await api.runs()).filter(
      ({ result, children }) => result?.status === 'SUCCESS' && children.length === 0,
    );
    for (const name of new Set([...runs.map(({ repo }) => repoName(repo)), ...Object.keys(manifest.written)])) {
      const repo = environment.repo(name);
      const results = runs.filter((run) => repoName(run.repo) === name).map(({ result }) => result!);
      const branches = repo.git('for-each-ref', '--format=%(refname:short) %(objectname)', 'refs/heads').split('\n');
      const delivered = results.map(({ branch, delivered_ref }) => `${branch} ${delivered_ref}`);
      expect({ name, branches: branches.filter((line) => !line.startsWith('main ')) }).toEqual({
        name,
        branches: delivered.sort(),
      });
      for (const result of results)
        expect(result).toMatchObject({ review_verdict: 'APPROVED', test_verified_ref: result.delivered_ref });
      for (const [path, text] of Object.entries(manifest.written[name] ?? {})) {
        const holders = results.filter(({ changed_files }) => changed_files.includes(path));
        const versions = new Set(holders.map(({ delivered_ref }) => repo.git('show', `${delivered_ref}:${path}`)));
        expect({ name, path, versions }).toEqual({ name, path, versions: new Set([text.trim()]) });
      }
    }
  });

  test('the results that were in the stream are taken, and no job fails or loses a commit', async () => {
    const events = await newEvents();
    const completed = events
      .filter(({ type }) => type === 'slipway.job.completed')
      .map(({ data }) => (data as { job_id: string }).job_id);
    expect(completed).toEqual(expect.arrayContaining(manifest.reportedJobs));
    expect(events.filter(({ type }) => ['slipway.job.failed', 'slipway.commit.lost'].includes(type))).toEqual([]);
  });

  test('a request that is sent again, in any spelling, finds the run that delivered it', async () => {
    for (const { name, request, detail } of manifest.runs) {
      if (!request || (await api.run(detail.id)).result?.status !== 'SUCCESS') continue;
      // Of two runs for one input under two spellings of a repository, either may stand for it.
      const twins = manifest.runs.filter(
        (other) => repoName(other.detail.repo) === repoName(detail.repo) && other.request?.input === request.input,
      );
      for (const repo of [request.repo, `${GIT_URL}/${repoName(detail.repo)}.git/`]) {
        const { id, submission } = await ask<Submission>('runs', { ...request, repo });
        expect({ name, repo, submission }).toEqual({ name, repo, submission: 'reported' });
        expect(twins.map((twin) => twin.detail.id)).toContain(id);
      }
    }
  });

  test("the release's subscriber reads every run and every event, and the stream has them all", async () => {
    const reader = await release.eventReader();
    for (const { id } of summaries) reader.RunSummary.parse(await ask(`runs/${id}`));
    const events = await allEvents();
    const read = events.filter((event) => readAsSubscriber(reader, event) !== null);
    expect(typesOf(read)).toEqual(typesOf(events).filter((type) => type in reader.EVENTS));
    // The workflow's simulation shows the reader every other type.
    expect(typesOf(await newEvents())).toEqual(expect.arrayContaining(['risk.noted', 'gate.passed', 'gate.failed']));

    const { host, username, password } = new URL(cluster.nats.urlFor('subscriber'));
    const connection = await connect({ servers: host, user: username, pass: password });
    defer(() => connection.close());
    const missing = new Set(events.map(({ id }) => id));
    const consumer = await connection.jetstream().consumers.get(STREAMS.events);
    for await (const message of await consumer.consume()) {
      const event = message.json<CloudEvent>();
      readAsSubscriber(reader, event);
      missing.delete(event.id);
      if (missing.size === 0) break;
    }
  });
});
