// Puts runs through a cluster while it injects faults, and gathers the evidence.
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isWorking } from '@slipway/contracts';
import { tempDir } from '@slipway/testkit';
import { Api } from '../support/api';
import { type Cluster, WORKERS } from '../support/cluster';
import type { Member } from '../support/members';
import { ROOT } from '../support/slipway';
import { type Case, nameOf } from './cases';
import { type Fault, applyFault, LEASE_S } from './faults';
import type { Evidence } from './judge';

export const RUNS_AT_ONCE = 8;
const PROCESSES: Record<string, number> = { planner: 2, coder: 3, reviewer: 2, delivery: 2 };
/** A run that has had no event for this long is stuck. */
const STUCK_MS = 240_000;

type Log = (line: string) => void;

/** Reviewers send their verdicts here, so that the judge need not take them from Slipway. */
async function startVerdictServer() {
  const approved = new Set<string>();
  const server = createServer((socket) => {
    socket.on('error', () => undefined);
    socket.on('data', (line) =>
      /^APPROVED (\w+)/
        .exec(String(line))
        ?.slice(1)
        .forEach((tree) => approved.add(tree)),
    );
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { approved, port: (server.address() as AddressInfo).port };
}

export class ChaosDriver {
  readonly members: (Member & { log?(): string })[] = [];
  /** Faults that were under way at once on one member take turns. */
  private readonly turns = new Map<Member, Promise<void>>();
  /** Members that did not come back from a fault. */
  readonly failures: string[] = [];

  constructor(
    private readonly cluster: Cluster,
    private readonly log: Log,
  ) {}

  async run(cases: Case[], faults: Fault[]): Promise<Evidence> {
    const { approved, port } = await startVerdictServer();
    const api = await this.deploy(port);
    const waiting = [...cases];
    const submitInTurn = async () => {
      for (let subject; (subject = waiting.shift());) {
        for (const fault of faults) if (fault.atRun === subject.number) this.inject(fault);
        if (!(await this.follow(api, subject))) return;
      }
    };
    await Promise.all(Array.from({ length: RUNS_AT_ONCE }, submitInTurn));
    await Promise.all(this.turns.values());
    // A worker that was frozen until now gets time to write what it should not.
    await sleep(2000);
    const runs = [];
    for (const { id } of await api.runs()) runs.push({ detail: await api.run(id), events: await api.events(id) });
    return { cases, runs, approved };
  }

  private async deploy(verdictPort: number): Promise<Api> {
    const { cluster } = this;
    const script = join(tempDir('agent'), 'agent.sh');
    copyFileSync(join(ROOT, 'test/suite-chaos/agent.sh'), script);
    cluster.configure({
      agents: { default: { use: 'command', command: ['bash', script, String(verdictPort)] } },
      repos: [{ match: `${cluster.gitUrl}/**` }],
      // The agents need all that this allows, so a fault that is counted against them stops its run.
      limits: { lease_s: LEASE_S, agent_retries: 0, test_rounds: 1, review_rounds: 1 },
    });
    const coordinators = [cluster.coordinator, await cluster.startCoordinator()];
    const apps = WORKERS.flatMap((app) => Array<string>(PROCESSES[app]!).fill(app));
    const workers = await Promise.all(
      apps.map((app) => cluster.start(app, { SLIPWAY_CONCURRENCY: '3', SLIPWAY_DRAIN_S: '0.2' })),
    );
    this.members.push(cluster.nats, cluster.postgres, ...coordinators, ...workers);
    return new Api(
      coordinators.map(({ url }) => url),
      cluster.token,
    );
  }

  private inject(fault: Fault): void {
    const candidates = this.members.filter(({ name }) => name.startsWith(fault.service));
    const member = candidates[Math.floor(fault.which * candidates.length)]!;
    const turn = Promise.all([this.turns.get(member), sleep(fault.delayMs)]).then(() => {
      this.log(`${fault.kind} ${member.name} for ${fault.lastsMs} ms`);
      return applyFault(fault, member);
    });
    this.turns.set(
      member,
      turn.catch((error: unknown) => void this.failures.push(`${member.name}: ${String(error)}`)),
    );
  }

  /** False if the run is stuck. */
  private async follow(api: Api, subject: Case): Promise<boolean> {
    const workflow = subject.kind === 'feature' ? 'feature' : 'code';
    const id = await api.submit({
      input: `Add ${nameOf(subject)}`,
      repo: `${this.cluster.gitUrl}${subject.repo.dir}`,
      workflow,
    });
    for (let [seen, movedAt] = [0, Date.now()]; Date.now() - movedAt < STUCK_MS; await sleep(1000)) {
      const { state, sequence, result } = await api.run(id);
      if (sequence !== seen) [seen, movedAt] = [sequence, Date.now()];
      if (isWorking(state)) continue;
      this.log(`${nameOf(subject)} ${id} ${state} ${result?.blocker ?? ''}`);
      return true;
    }
    return false;
  }
}
