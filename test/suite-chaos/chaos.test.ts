// Runs on a cluster of real processes, which are killed and frozen.
// `npm run chaos` is this test with 200 runs and a new seed.
import { randomInt } from 'node:crypto';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { EVENTS } from '@slipway/contracts';
import { type Cluster, startCluster } from '../support/cluster';
import { makeCases } from './cases';
import { FAULT_TYPES, planFaults } from './faults';
import { countOf, type Evidence, judge } from './judge';
import { RUNS_AT_ONCE, ChaosDriver } from './driver';

const runs = Number(process.env.SLIPWAY_CHAOS_RUNS ?? 32);
const seed = process.env.SLIPWAY_CHAOS_SEED ?? String(randomInt(1e6));
if (!Number.isInteger(runs) || runs <= RUNS_AT_ONCE)
  throw new Error(`Set SLIPWAY_CHAOS_RUNS to a number above ${RUNS_AT_ONCE}.`);

const logLines: string[] = [];
function log(line: string): void {
  logLines.push(`${new Date().toISOString().slice(11, 23)} ${line}\n`);
  process.stderr.write(logLines.at(-1)!);
}

function keepLogs(driver: ChaosDriver, { runs }: Evidence): void {
  const dir = mkdtempSync(join(tmpdir(), 'slipway-chaos-'));
  for (const member of driver.members) if (member.log) writeFileSync(join(dir, `${member.name}.log`), member.log());
  writeFileSync(join(dir, 'runs.json'), JSON.stringify(runs));
  writeFileSync(join(dir, 'faults.log'), logLines.join(''));
  log(`The logs and events are in ${dir}.`);
}

let cluster: Cluster;
beforeAll(async () => void (cluster = await startCluster()));
afterAll(() => cluster?.stop());

test(
  `${runs} runs come through the faults of seed ${seed}`,
  async () => {
    const faults = planFaults(seed, Math.ceil(runs / (2 * FAULT_TYPES.length)), RUNS_AT_ONCE + 1, runs);
    log(`Seed ${seed}: ${runs} runs and ${faults.length} faults.`);
    const started = Date.now();
    const driver = new ChaosDriver(cluster, log);
    const evidence = await driver.run(makeCases(runs), faults);
    const total = (name: string) => evidence.runs.reduce((sum, run) => sum + countOf(run, name), 0);
    const events = evidence.runs.flatMap((run) => run.events).length;
    const seconds = Math.round((Date.now() - started) / 1000);
    const jobs = `${total('job.completed')} jobs done and ${total('job.failed')} failed`;
    log(`${total('run.completed')} runs completed in ${seconds} s, at a load of ${loadavg()[1]}.`);
    log(`${jobs}, ${total('commit.lost')} commits lost, ${events} events.`);
    const failures = evidence.runs.flatMap((run) => run.events).filter(({ type }) => type === 'slipway.job.failed');
    for (const { subject, data } of failures) log(`In ${subject}: ${EVENTS['job.failed'].parse(data).message}`);

    const crashed = driver.members.filter(({ crashes }) => crashes > 0).map(({ name }) => `${name} ended by itself`);
    const problems = [...driver.failures, ...crashed, ...judge(evidence)];
    if (problems.length > 0) keepLogs(driver, evidence);
    expect(problems).toEqual([]);
    // Without bad work to turn down, there could have been no false success.
    const meantToBeFixed = evidence.runs.filter(({ detail }) => /wrong|unsafe/.test(detail.title));
    expect(meantToBeFixed.filter((run) => countOf(run, 'commit.created') === 0)).toEqual([]);
  },
  600_000 + runs * 30_000,
);
