// What Slipway costs when it is asked for nothing.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { treeOf } from '../../test/support/processes';
import { compared, type Figure, interleavedMedians } from './figures';
import { megabytes } from './memory';
import { makeStack, millisecondsOf } from './stack';

const SETTLE_MS = 60_000;
const WATCH_MS = 60_000;
/** The unit of /proc/PID/stat. */
const TICK_MS = 10;

export async function help(): Promise<Figure[]> {
  const { slipway, output } = makeStack();
  const commands = [() => slipway(['--help']), () => output(process.execPath, ['-e', '0'])];
  const [ours, baseline] = await interleavedMedians(
    41,
    commands.map((act) => () => millisecondsOf(act)),
  );
  return [
    compared('`slipway --help`, against `node -e 0`', { unit: 'ms', ours: ours!, baseline: baseline!, maxRatio: 3 }),
  ];
}

/** Its own, and that of the children that it has waited for. */
function cpuMs(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ');
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * TICK_MS, 0);
}

export async function idle(): Promise<Figure[]> {
  using stack = makeStack();
  const up = execa(process.execPath, [stack.main, 'up'], { env: stack.env, extendEnv: false, reject: false });
  await sleep(SETTLE_MS);
  stack.slipway(['list']);
  const total = (of: (pid: number) => number) => treeOf(up.pid!).reduce((sum, pid) => sum + of(pid), 0);
  const before = total(cpuMs);
  await sleep(WATCH_MS);
  const percent = ((total(cpuMs) - before) / WATCH_MS) * 100;
  const [shared, resident] = ['Pss', 'Rss'].map((field) => total((pid) => megabytes(pid, 'smaps_rollup', field))) as [
    number,
    number,
  ];
  return [
    {
      name: 'The idle stack: memory, with shared pages counted once (PSS)',
      ours: `${shared.toFixed(0)} MB`,
      target: 'under 350 MB',
      met: shared < 350,
    },
    { name: 'The same, with shared pages counted for each process (RSS)', ours: `${resident.toFixed(0)} MB` },
    { name: 'The idle stack: share of a core', ours: `${percent.toFixed(2)}%`, target: 'under 1%', met: percent < 1 },
  ];
}
