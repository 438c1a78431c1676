import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import { applyMutant, withCanary } from '../../src/index';
import { candidatesOfNewFile, SAMPLES } from '../samples';

test.each([
  ['cart/total.py', 'python3', ['-m', 'py_compile']],
  ['cart.go', 'go', ['vet']],
  ['src/lib.rs', 'rustc', ['--edition=2021', '--crate-type=lib', '--emit=metadata']],
  ['src/main/java/Cart.java', 'javac', []],
] as const)(
  'every mutant of %s is accepted by %s',
  async (path, program, options) => {
    const cwd = tempDir('compile');
    const compile = (text: string) => {
      writeFileSync(join(cwd, basename(path)), text);
      return spawnSync(program, [...options, basename(path)], { cwd, encoding: 'utf8' });
    };
    const candidates = await candidatesOfNewFile(path, SAMPLES[path]);
    const refused = candidates.map((one) => compile(applyMutant(one))).filter(({ status }) => status !== 0);
    expect(refused.map(({ stderr, error }) => stderr ?? error)).toEqual([]);
    // Python's canary fails only when it runs.
    expect(compile(withCanary(candidates[0])).status === 0).toBe(program === 'python3');
  },
  600_000,
);
