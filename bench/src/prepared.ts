// A whole `slipway run` on a library with real dependencies, beside one clone, install and test.
import { randomUUID } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeRepo, tempDir, TestRepo } from '@slipway/testkit';
import { ROOT } from '../../test/support/slipway';
import { compared, type Figure, interleavedMedians } from './figures';
import { type Library, NPM_LIBRARY, PYTHON_LIBRARY } from './libraries';
import { makeStack, millisecondsOf } from './stack';

const ROUNDS = 5;
/** After each command, for what Slipway clears away in the background. */
const REST_MS = 2000;
/** How this machine reaches its registries, and finds its Python. */
const PASSED = /^(NODE_EXTRA_CA_CERTS|REQUESTS_CA_BUNDLE|PIP_\w+|PYENV_ROOT)$/;

async function wholeRuns({ name, files, lock, install, test, change }: Library): Promise<Figure[]> {
  using stack = makeStack(Object.fromEntries(Object.entries(process.env).filter(([one]) => PASSED.test(one))));
  // With the test command named, no guessed check runs that the baseline would lack.
  const repo = makeRepo({ ...files, '.slipway.yml': `verify: ${test}\n` });
  if (lock) stack.output('sh', ['-c', lock], repo.dir);
  repo.commit({});
  const [script, edits] = [join(tempDir('agent'), 'agent.sh'), tempDir('edits')];
  copyFileSync(join(ROOT, 'bench/scripts/edit-agent.sh'), script);
  new TestRepo(edits).write(change);
  stack.configure({
    agents: { default: { use: 'command', command: ['sh', script, edits] } },
    repos: [{ match: '**', mounts: [edits] }],
  });

  const run = (dir: string) => () => stack.slipway(['run', `Add subtract, ${randomUUID()}`, '--json'], dir);
  const byHand = () =>
    stack.output('sh', ['-c', `git clone --quiet "$0" . && ${install} && ${test}`, repo.dir], tempDir('clone'));
  // Another clone is another repository, of which Slipway has kept nothing but the downloaded packages.
  const cold = () => {
    const clone = repo.clone();
    clone.git('remote', 'remove', 'origin');
    return sleep(REST_MS, millisecondsOf(run(clone.dir)));
  };
  const onNewBase = () => {
    repo.commit({ 'NEWS.md': randomUUID() });
    return sleep(REST_MS, millisecondsOf(run(repo.dir)));
  };
  const timed = [run(repo.dir), byHand].map((act) => () => sleep(REST_MS, millisecondsOf(act)));
  // Starts the stack, and fills each side's package cache.
  await interleavedMedians(1, timed);
  const [warm = 0, baseline = 0, moved = 0, first = 0] = await interleavedMedians(ROUNDS, [...timed, onNewBase, cold]);
  const against = 'against one clone, install and test';
  return [
    compared(`A warm run on ${name}, ${against}`, { unit: 'ms', ours: warm, baseline, maxRatio: 1.3 }),
    compared('The same, on a new base with the same dependencies', {
      unit: 'ms',
      ours: moved,
      baseline,
      maxRatio: 1.3,
    }),
    compared('The same, for the first run on a repository', { unit: 'ms', ours: first, baseline }),
  ];
}

export const npm = (): Promise<Figure[]> => wholeRuns(NPM_LIBRARY);
export const python = (): Promise<Figure[]> => wholeRuns(PYTHON_LIBRARY);
