// Tasks a minute from one coder process and from eight, with agents that take 5 s.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isWorking } from '@slipway/contracts';
import { makeRepo, tempDir } from '@slipway/testkit';
import { Api } from '../../test/support/api';
import { type Cluster, startCluster } from '../../test/support/cluster';

const CONCURRENCY = Number(process.argv[2] ?? 1);
const TARGET = 7.2;
/** Tasks for each slot. The first round, in which the coders fetch the repository, is not counted. */
const ROUNDS = 9;

const AGENT = `request=$(cat)
if [[ $request =~ \\"role\\":\\"coder\\" && $request =~ \\"task\\":\\{\\"id\\":\\"([0-9]+) ]]; then
  file=task-\${BASH_REMATCH[1]}.txt
  sleep 5
  echo "$file" >"$file"
  echo "{\\"status\\":\\"success\\",\\"summary\\":\\"Wrote its file.\\",\\"changed_files\\":[\\"$file\\"]}"
else
  echo '{"status":"success","verdict":"APPROVED"}'
fi`;

function planOf(size: number): string {
  const task = (id: number) =>
    `## Task ${id}: Write a file\n\n**Depends on:** None\n\n- [ ] Write the file of this task.\n`;
  const tasks = Array.from({ length: size }, (_, index) => task(index + 1));
  return `# Many files\n\nEach task writes one file.\n\n${tasks.join('\n')}`;
}

/** One plan of independent tasks keeps the queue full. A task is finished once it is integrated into its run. */
async function tasksPerMinute(cluster: Cluster, slots: number): Promise<number> {
  const api = new Api([cluster.coordinator.url], cluster.token);
  const repo = `${cluster.gitUrl}${makeRepo({ 'README.md': 'Files.\n' }).bare().dir}`;
  const request = { input: planOf(slots * ROUNDS), as: 'plan', plan_path: 'plan.md', repo, verify: 'true' };
  const id = await api.submit(request);
  while (isWorking((await api.run(id)).state)) await sleep(5000);
  const { result } = await api.run(id);
  if (result?.status !== 'SUCCESS') throw new Error(`The run did not succeed: ${result?.blocker}`);
  const times = (await api.events(id))
    .filter(({ type }) => type === 'slipway.task.completed')
    .map(({ time }) => Date.parse(time));
  const rate = ((times.length - slots) * 60_000) / (times.at(-1)! - times[slots - 1]!);
  console.log(
    `${slots / CONCURRENCY} x ${CONCURRENCY}: ${rate.toFixed(1)} tasks a minute, at a load of ${loadavg()[0]}`,
  );
  return rate;
}

const dir = (process.env.SLIPWAY_TEST_DIR = mkdtempSync(join(tmpdir(), 'slipway-bench-')));
const cluster = await startCluster();
try {
  const script = join(tempDir('agent'), 'agent.sh');
  writeFileSync(script, AGENT);
  cluster.configure({
    agents: { default: { use: 'command', command: ['bash', script] } },
    repos: [{ match: `${cluster.gitUrl}/**` }],
    limits: { parallel_tasks: 16 * CONCURRENCY },
  });
  const startCoder = () => cluster.start('coder', { SLIPWAY_CONCURRENCY: String(CONCURRENCY) });
  await Promise.all([cluster.start('reviewer'), cluster.start('delivery'), startCoder()]);
  console.log('Coder processes x concurrency');
  const one = await tasksPerMinute(cluster, CONCURRENCY);
  await Promise.all(Array.from({ length: 7 }, startCoder));
  const eight = await tasksPerMinute(cluster, 8 * CONCURRENCY);
  console.log(`Eight finish ${(eight / one).toFixed(2)} times as many as one. The target is ${TARGET}.`);
  process.exitCode = eight / one >= TARGET ? 0 : 1;
} finally {
  await cluster.stop();
  rmSync(dir, { recursive: true, force: true });
}
