// Runs a release's services until every case is in its state, ends them as a crash would, and keeps their data.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import {
  type IssuedToken,
  type KnowledgeChange,
  type KnowledgePage,
  type RunDetail,
  STREAMS,
} from '@slipway/contracts';
import { connect } from 'nats';
import { type Cluster, startCluster, WORKERS } from '../../support/cluster';
import type { Member } from '../../support/members';
import { until } from '../../support/slipway';
import { type Manifest, pack, query, saveDatabase, type StoredRun, TASK_FOLDER } from '../stored';
import {
  AGENT,
  apiOf,
  checkoutOf,
  commandOf,
  CONFIG,
  GIT_URL,
  startEnvironment,
  type Environment,
} from '../environment';
import { type Case, CASES } from './cases';
import { writeJson } from './interface';
import { reposOf, requestOf, CasePlayer } from './case-player';

/** A run that wakes before the end is parked again, and the stored one is due soon after the fixture is made. */
const LIMITED_CLAUDE = `
echo '{"type":"rate_limit_event","rate_limit_info":{"status":"rejected","resetsAt":'$(($(date +%s) + 180))'}}'
echo '{"type":"result","session_id":"1","is_error":true,"result":"Usage limit reached","total_cost_usd":0,"usage":{}}'`;

/** Every held job keeps a slot, and a worker that drains has to outlast the script. */
const WORKER_SETTINGS = { SLIPWAY_CONCURRENCY: '40', SLIPWAY_DRAIN_S: '3600' };

class Recording {
  private readonly api: ReturnType<typeof apiOf>;
  private readonly ids = new Map<string, string>();

  constructor(
    private readonly cluster: Cluster,
    private readonly player: CasePlayer,
  ) {
    this.api = apiOf(cluster.coordinator.url, cluster.token);
  }

  async submit(one: Case): Promise<void> {
    if (one.limited) this.cluster.configure({ ...CONFIG, agents: { default: AGENT, coder: { use: 'claude' } } });
    this.ids.set(one.name, (await this.api<RunDetail>('runs', requestOf(one))).id);
    this.cluster.configure(CONFIG);
  }

  /** One at a time, so that no lease runs out on a small machine. */
  async bringToItsPlace(one: Case): Promise<void> {
    await this.submit(one);
    await (one.hold ? until(() => this.player.isHeld(one)) : this.reach(one));
    if (one.command) await this.api(`runs/${this.ids.get(one.name)}/${one.command}`, {});
    console.log(`Made ${one.name}`);
  }

  async reach({ name, state }: Case): Promise<void> {
    await until(async () => (await this.detailOf(name)).state === state).catch(async () => {
      throw new Error(`${name} is not ${state}: ${JSON.stringify(await this.detailOf(name))}`);
    });
  }

  /** Takes a task folder through its phases up to the verification, with the release's command. */
  async makeTaskFolder(release: string, environment: Environment, target: string): Promise<void> {
    const checkout = checkoutOf(environment, TASK_FOLDER.repo);
    checkout.write({ [`${TASK_FOLDER.path}/context.md`]: '# Add one\n\nBuild <one>.\n' });
    const command = commandOf(release, this.cluster.clientEnv);
    for (const phase of ['plan', 'review', 'execute']) {
      const summary = await command(checkout.dir, 'task', TASK_FOLDER.path, '--phase', phase, '--json');
      this.ids.set(TASK_FOLDER.repo, JSON.parse(summary).id);
    }
    cpSync(join(checkout.dir, TASK_FOLDER.path), join(target, 'task-folder'), { recursive: true });
  }

  async makeAccess(): Promise<Pick<Manifest, 'tokens' | 'revokedToken' | 'session'>> {
    const issue = (request: object): Promise<IssuedToken> => this.api('tokens', request);
    const ada = await issue({ name: 'ada', scopes: ['run', 'approve'] });
    const ci = await issue({ name: 'ci', scopes: ['read'], expires_in_s: 315_360_000 });
    const revoked = await issue({ name: 'former', scopes: ['admin'] });
    await this.api(`tokens/${revoked.id}/revoke`, {});
    const asAda = apiOf(this.cluster.coordinator.url, ada.token);
    const { code } = await asAda<{ code: string }>('sessions/codes', {});
    const session = await asAda<{ token: string }>('sessions', { code });
    return { tokens: [ada, ci], revokedToken: revoked.token, session: session.token };
  }

  /** Adds to what the completed runs have learned. */
  async makeKnowledge(): Promise<Manifest['knowledge']> {
    const add = (repo: string, text: string) => this.api<KnowledgeChange>('knowledge', { repo, kind: 'gotcha', text });
    await add(`${GIT_URL}/cart.git`, 'Prices are in cents');
    await add(`${GIT_URL}/cart/`, 'Größen stay as they are written');
    const { entry } = await add(`${GIT_URL}/cart`, 'Prices are in dollars');
    await this.api('knowledge/remove', { repo: `${GIT_URL}/cart`, id: entry.id });
    return (await this.api<KnowledgePage>('knowledge/records')).records;
  }

  async runs(): Promise<StoredRun[]> {
    const runs: StoredRun[] = [{ name: TASK_FOLDER.repo, detail: await this.detailOf(TASK_FOLDER.repo) }];
    for (const one of CASES) {
      const detail = await this.detailOf(one.name);
      assert.equal(detail.state, one.state, `the state of ${one.name}`);
      runs.push({ name: one.name, request: requestOf(one), steer: one.steer, detail });
    }
    return runs;
  }

  private detailOf(name: string): Promise<RunDetail> {
    return this.api(`runs/${this.ids.get(name)}`);
  }
}

/** The claimed jobs of the cases that are held in this way. */
async function claimedJobs({ postgres }: Cluster, hold: Case['hold']): Promise<string[]> {
  const repos = CASES.filter((one) => one.hold === hold).flatMap(reposOf);
  const sql = `SELECT id, input::json #>> '{repo,name}' AS repo FROM jobs WHERE attempt IS NOT NULL ORDER BY position`;
  const jobs = await query<{ id: string; repo: string }>(postgres.url, sql);
  return jobs.filter(({ repo }) => repos.includes(repo)).map(({ id }) => id);
}

async function awaitResults({ nats }: Cluster, count: number): Promise<void> {
  const { host, username, password } = new URL(nats.urlFor('coordinator'));
  const connection = await connect({
    servers: host,
    user: username,
    pass: password,
    inboxPrefix: '_INBOX_coordinator',
  });
  const { streams } = await connection.jetstreamManager();
  await until(async () => (await streams.info(STREAMS.results)).state.messages >= count);
  await connection.close();
}

async function drain({ postgres }: Cluster, workers: Member[]): Promise<void> {
  for (const { pid } of workers) process.kill(pid, 'SIGTERM');
  await until(async () => (await query(postgres.url, 'SELECT id FROM workers WHERE NOT draining')).length === 0);
}

export async function recordStored(release: string, target: string): Promise<void> {
  const player = new CasePlayer();
  const environment = await startEnvironment((request) => player.play(request), LIMITED_CLAUDE);
  player.makeRepos(environment, [TASK_FOLDER.repo]);
  const cluster = await startCluster({ root: release, config: CONFIG });
  try {
    const workers = await Promise.all(
      WORKERS.map((app) => cluster.start(app, { ...environment.workerEnv, ...WORKER_SETTINGS })),
    );
    const recording = new Recording(cluster, player);
    await recording.makeTaskFolder(release, environment, target);
    for (const one of CASES.filter(({ late }) => !late)) await recording.bringToItsPlace(one);
    const [access, knowledge] = [await recording.makeAccess(), await recording.makeKnowledge()];

    await drain(cluster, workers);
    player.release('queued');
    for (const one of CASES.filter(({ late }) => late === 'no workers')) await recording.submit(one);
    await until(async () => (await claimedJobs(cluster, 'queued')).length === 0);
    for (const one of CASES.filter(({ late }) => late !== 'no bus')) await recording.reach(one);

    await cluster.nats.kill('SIGINT');
    for (const one of CASES.filter(({ late }) => late === 'no bus')) await recording.submit(one);
    const runs = await recording.runs();
    await cluster.coordinator.kill();
    await cluster.nats.start();

    const reportedJobs = await claimedJobs(cluster, 'reported');
    player.release('reported');
    await awaitResults(cluster, reportedJobs.length);
    await Promise.all(workers.map((worker) => worker.killTree()));
    await cluster.nats.kill('SIGINT');

    await query(cluster.postgres.url, "UPDATE workers SET host = 'worker'");
    player.removeHooks(environment);
    await saveDatabase(cluster.postgres.url, target);
    await pack(cluster.nats.dir, join(target, 'jetstream.tar.gz'));
    await pack(environment.reposDir, join(target, 'repositories.tar.gz'));
    const manifest: Manifest = { runs, ...access, knowledge, reportedJobs, written: player.written };
    writeJson(join(target, 'manifest.json'), manifest);
  } finally {
    environment.stop();
    await cluster.stop();
  }
}
