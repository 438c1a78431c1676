// What Slipway adds to the agents' own time when it runs a plan. Usage: node bench/plans.mjs [schedule|scale]
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const LAUNCHER = fileURLToPath(new URL('../slipway', import.meta.url));
const PARALLEL_TASKS = 5;

// A coder sleeps for its argument and writes its task's file; a reviewer approves at once.
const AGENT = `request=$(cat)
case $request in
*'"role":"coder"'*)
  id=$(printf %s "$request" | grep -o '"task":{"id":"[0-9]*' | grep -o '[0-9]*$')
  sleep "$1"
  echo "$id" >"task-$id.txt"
  echo "{\\"status\\":\\"success\\",\\"summary\\":\\"Wrote its file.\\",\\"changed_files\\":[\\"task-$id.txt\\"]}" ;;
*) echo '{"status":"success","verdict":"APPROVED"}' ;;
esac`;

const dir = mkdtempSync(join(tmpdir(), 'slipway-bench-'));
const env = {
  PATH: process.env.PATH,
  HOME: dir,
  SLIPWAY_HOME: join(dir, 'home'),
  SLIPWAY_CACHE: process.env.SLIPWAY_CACHE ?? join(homedir(), '.cache/slipway'),
};
const output = (program, args, cwd) => execFileSync(program, args, { cwd, env, encoding: 'utf8', maxBuffer: 1e9, stdio: 'pipe' });
const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** For each task, up to three earlier ones that it needs. The same every time. */
function mixedGraph(size) {
  let state = 7;
  const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const earlier = (index) => index - 1 - below(Math.min(index, 12));
  return Array.from({ length: size }, (_, index) =>
    index < 3 ? [] : [...new Set(Array.from({ length: below(4) }, () => earlier(index)))],
  );
}

/** The fewest rounds of equal tasks, by trying every choice of ready tasks in every round. */
function fewestRounds(graph) {
  const needs = graph.map((dependencies) => dependencies.reduce((mask, index) => mask | (1 << index), 0));
  const choices = (ready, room) =>
    ready.length <= room || room === 0
      ? [ready.slice(0, room).reduce((mask, index) => mask | (1 << index), 0)]
      : [...choices(ready.slice(1), room - 1).map((mask) => mask | (1 << ready[0])), ...choices(ready.slice(1), room)];
  const readyAfter = (done) => [...needs.keys()].filter((index) => !(done & (1 << index)) && (needs[index] & ~done) === 0);
  let rounds = 0;
  for (let states = new Set([0]); !states.has(2 ** graph.length - 1); rounds++) {
    states = new Set([...states].flatMap((done) => choices(readyAfter(done), PARALLEL_TASKS).map((mask) => done | mask)));
  }
  return rounds;
}

function runPlan(graph, taskS) {
  const repo = mkdtempSync(join(dir, 'repo-'));
  const tasks = graph.map((needs, index) => {
    const dependencies = needs.map((other) => `Task ${other + 1}`).join(', ') || 'None';
    return `## Task ${index + 1}: Write a file\n\n**Depends on:** ${dependencies}\n\n- [ ] Write the file of this task.\n`;
  });
  writeFileSync(join(repo, 'plan.md'), `# Many files\n\nEach task writes one file.\n\n${tasks.join('\n')}`);
  const agents = { default: { use: 'command', command: ['sh', join(dir, 'agent/agent.sh'), String(taskS)] } };
  writeFileSync(join(dir, 'config.yml'), JSON.stringify({ agents, limits: { parallel_tasks: PARALLEL_TASKS } }));
  for (const args of ['init -q', 'add .', '-c user.name=Bench -c user.email=bench@localhost commit -qm Start'])
    output('git', args.split(' '), repo);

  const slipway = (...args) => output(LAUNCHER, ['--config', join(dir, 'config.yml'), '--json', ...args], repo);
  const started = performance.now();
  const { id } = JSON.parse(slipway('run', 'plan.md', '--verify', 'true'));
  const wholeS = (performance.now() - started) / 1000;
  const times = jsonLines(slipway('events', id))
    .filter(({ type }) => type.startsWith('slipway.task.'))
    .map(({ time }) => Date.parse(time));
  const prompts = jsonLines(slipway('logs', id, '--full')).filter(
    ({ kind, label }) => kind === 'prompt' && label.startsWith('task'),
  );
  return {
    wholeS,
    tasksS: (times.at(-1) - times[0]) / 1000,
    largestPrompt: Math.max(...prompts.map(({ detail }) => detail.length)),
  };
}

function schedule() {
  const graph = mixedGraph(20);
  const bestS = fewestRounds(graph) * 5;
  const { tasksS, wholeS } = runPlan(graph, 5);
  console.log(`20 tasks of 5 s. Best schedule: ${bestS} s`);
  console.log(`  first task started to last integrated: ${tasksS.toFixed(1)} s (${(tasksS / bestS).toFixed(3)} times)`);
  console.log(`  the whole command: ${wholeS.toFixed(1)} s (${(wholeS / bestS).toFixed(3)} times)`);
}

function scale() {
  const [small, large] = [20, 200].map((size) => {
    const { tasksS, largestPrompt } = runPlan(mixedGraph(size), 0);
    const eachMs = (tasksS * 1000) / size;
    console.log(`${size} instant tasks: ${eachMs.toFixed(0)} ms each; the largest prompt has ${largestPrompt} characters`);
    return { eachMs, largestPrompt };
  });
  console.log(
    `  time: ${(large.eachMs / small.eachMs).toFixed(2)} times; prompt: ${(large.largestPrompt / small.largestPrompt).toFixed(2)} times`,
  );
}

mkdirSync(join(dir, 'agent'));
writeFileSync(join(dir, 'agent/agent.sh'), AGENT);
try {
  // The first run starts the stack and warms it up.
  runPlan(mixedGraph(10), 0);
  for (const [name, measure] of Object.entries({ schedule, scale })) if ((process.argv[2] ?? name) === name) measure();
} finally {
  output(LAUNCHER, ['down'], dir);
  rmSync(dir, { recursive: true, force: true });
}
