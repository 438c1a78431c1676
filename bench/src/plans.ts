// What Slipway adds to the agents' own time when it runs a plan.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepo, tempDir } from '@slipway/testkit';
import { compared, type Figure } from './figures';
import { makeStack, type Stack } from './stack';

/** For each task, the earlier ones that it needs. */
type Graph = number[][];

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

const jsonLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Each task needs up to three. The same every time. */
function mixedGraph(size: number): Graph {
  let state = 7;
  const below = (limit: number) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const earlier = (index: number) => index - 1 - below(Math.min(index, 12));
  return Array.from({ length: size }, (_, index) =>
    index < 3 ? [] : [...new Set(Array.from({ length: below(4) }, () => earlier(index)))],
  );
}

/** The fewest rounds of equal tasks, by trying every choice of ready tasks in every round. */
function fewestRounds(graph: Graph): number {
  const needs = graph.map((dependencies) => dependencies.reduce((mask, index) => mask | (1 << index), 0));
  const choices = (ready: number[], room: number): number[] =>
    ready.length <= room || room === 0
      ? [ready.slice(0, room).reduce((mask, index) => mask | (1 << index), 0)]
      : [...choices(ready.slice(1), room - 1).map((mask) => mask | (1 << ready[0])), ...choices(ready.slice(1), room)];
  const readyAfter = (done: number) =>
    [...needs.keys()].filter((index) => !(done & (1 << index)) && (needs[index] & ~done) === 0);
  let rounds = 0;
  for (let states = new Set([0]); !states.has(2 ** graph.length - 1); rounds++) {
    states = new Set(
      [...states].flatMap((done) => choices(readyAfter(done), PARALLEL_TASKS).map((mask) => done | mask)),
    );
  }
  return rounds;
}

function runPlan(stack: Stack, graph: Graph, taskS: number) {
  const tasks = graph.map((needs, index) => {
    const dependencies = needs.map((other) => `Task ${other + 1}`).join(', ') || 'None';
    return (
      `## Task ${index + 1}: Write a file\n\n**Depends on:** ${dependencies}\n\n` +
      '- [ ] Write the file of this task.\n'
    );
  });
  const repo = makeRepo({ 'plan.md': `# Many files\n\nEach task writes one file.\n\n${tasks.join('\n')}` });
  const script = join(tempDir('agent'), 'agent.sh');
  writeFileSync(script, AGENT);
  const agents = { default: { use: 'command', command: ['sh', script, String(taskS)] } };
  stack.configure({ agents, limits: { parallel_tasks: PARALLEL_TASKS } });

  const slipway = (...args: string[]) => stack.slipway(['--json', ...args], repo.dir);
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

export async function plans(): Promise<Figure[]> {
  using stack = makeStack();
  // The first run starts the stack and warms it up.
  runPlan(stack, mixedGraph(10), 0);
  const best = { unit: 's', baseline: fewestRounds(mixedGraph(20)) * 5 };
  const { tasksS, wholeS } = runPlan(stack, mixedGraph(20), 5);
  const [few, many] = [runPlan(stack, mixedGraph(20), 0), runPlan(stack, mixedGraph(200), 0)];
  return [
    compared('20 tasks of 5 s, from the first start to the last integration, against the best schedule', {
      ...best,
      ours: tasksS,
      maxRatio: 1.1,
    }),
    compared('The same, for the whole command', { ...best, ours: wholeS }),
    compared('Time for each of 200 instant tasks, against 20', {
      unit: 'ms',
      ours: many.tasksS * 5,
      baseline: few.tasksS * 50,
    }),
    compared('Their largest prompt', { unit: 'characters', ours: many.largestPrompt, baseline: few.largestPrompt }),
  ];
}
