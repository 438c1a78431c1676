// A whole `slipway run` with an instant agent, beside shell scripts that make the same change.
import { randomUUID } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeRepo, tempDir } from '@slipway/testkit';
import { SAMPLE } from '../../test/support/sample';
import { ROOT } from '../../test/support/slipway';
import { compared, type Figure, interleavedMedians } from './figures';
import { makeStack, millisecondsOf } from './stack';

const SCRIPTS = join(ROOT, 'bench/scripts');
const TEST = 'node --test test/*.test.js';

function filler(count: number): Record<string, string> {
  const file = (index: number) => [`lib/${index % 500}/file-${index}.js`, `exports.value = ${index};\n`.repeat(40)];
  return Object.fromEntries(Array.from({ length: count }, (_, index) => file(index)));
}

interface Scenario {
  name: string;
  files: number;
  rounds: number;
  /** After each command, for what Slipway clears away in the background. */
  restMs: number;
}

async function wholeRun({ name, files, rounds, restMs }: Scenario): Promise<{ figures: Figure[]; calls: number }> {
  using stack = makeStack();
  const repo = makeRepo(SAMPLE);
  // Or git would pack so many new files in the background.
  repo.git('config', 'gc.auto', '0');
  repo.commit({ ...filler(files), '.slipway.yml': `verify: ${TEST}\n` });
  repo.git('gc', '--quiet');
  const script = join(tempDir('agent'), 'agent.sh');
  copyFileSync(join(SCRIPTS, 'agent.sh'), script);
  const agent = ['sh', script];
  stack.configure({ agents: { default: { use: 'command', command: agent } } });

  let id = '';
  const slipway = () =>
    (id = JSON.parse(stack.slipway(['run', `Add subtract, ${randomUUID()}`, '--json'], repo.dir)).id);
  const shell = (file: string) => () =>
    stack.output('sh', [join(SCRIPTS, file), tempDir('script'), randomUUID(), TEST, ...agent], repo.dir);
  const timed = [slipway, shell('same-steps.sh'), shell('least-steps.sh')].map(
    (act) => () => sleep(restMs, millisecondsOf(act)),
  );
  await interleavedMedians(Math.ceil(rounds / 3), timed.slice(0, 1));
  const [ours, same, least] = (await interleavedMedians(rounds, timed)) as [number, number, number];
  const records = stack.slipway(['logs', id, '--json', '--full']).trim().split('\n');
  const figures = [
    compared(`${name}, against a script with the same steps`, { unit: 'ms', ours, baseline: same, maxRatio: 2 }),
    compared('The same, against a script with one checkout and one test', { unit: 'ms', ours, baseline: least }),
  ];
  return { figures, calls: records.filter((line) => JSON.parse(line).text.startsWith('Prompt for')).length };
}

export async function small(): Promise<Figure[]> {
  const { figures, calls } = await wholeRun({ name: 'A whole warm run', files: 0, rounds: 15, restMs: 300 });
  return [
    ...figures,
    { name: 'Agent calls for a change that is right first time', ours: `${calls}`, target: '3', met: calls === 3 },
  ];
}

export async function large(): Promise<Figure[]> {
  return (await wholeRun({ name: 'A whole warm run on 50,000 files', files: 50_000, rounds: 3, restMs: 5000 })).figures;
}
