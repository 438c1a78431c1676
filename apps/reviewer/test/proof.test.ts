import type { Ledger, TestResult } from '@slipway/ledger';
import { manifestWithoutStops, withoutStops, type Trial } from '../src/proof/trial';
import { proofOf } from '../src/proof/verdict';

const resultOf = (id: string, outcome: TestResult['outcome'] = 'passed', failure?: string): TestResult => {
  const segments = id.split(' > ');
  return { id, outcome, failure, name: segments.at(-1)!, file: id.includes('.js') ? segments[0] : undefined };
};
const [OLD, NEW] = [resultOf('old.js > old'), resultOf('new.js > new')];
const OWN = { ledger: { tests: [OLD, NEW] }, added: [NEW], written: [NEW], affected: [] };

function failed(output: string, ledger: Ledger | null = null, isSetUp = true): Trial {
  const process = { ending: 'exited', exitCode: 1, output, stdout: output, stderr: '', durationMs: 1 } as const;
  return { process, ledger, isSetUp };
}

const LINT = "new.js\n  1:7  error  'x' is never used  no-unused-vars";
const TYPES = "new.ts(1,10): error TS2305: Module has no exported member 'x'.";
const oldFails = resultOf(OLD.id, 'failed', 'AssertionError');

test.each<[string, Trial, string, RegExp | undefined]>([
  ['a linter stops the command', failed(LINT), 'not_run', /stopped before them/],
  ['a compiler stops the command', failed(TYPES), 'fail_at_base', undefined],
  ['set-up fails', failed('npm error 503', null, false), 'not_run', /set-up fails/],
  ['a linter fails after the runner', failed(LINT, OWN.ledger), 'pass_at_base', undefined],
  ['only an old test fails', failed('', { tests: [oldFails, NEW] }), 'pass_at_base', undefined],
  ['an old test stops the runner', failed('', { tests: [oldFails] }), 'not_run', /in none of them/],
])('if %s', (_what, trial, proof, problem) => {
  const found = proofOf(trial, OWN);
  expect([found.proof, found.proof_problem]).toEqual([proof, problem && expect.stringMatching(problem)]);
});

test('with no ledger on the change, the exit status decides', () => {
  expect(proofOf(failed('wrong'), null)).toEqual({ proof: 'fail_at_base' });
});

test.each([
  ['a.ATest > sums', 'java.lang.AssertionError: expected:<1> but was:<2>', 'failed'],
  ['a.ATest > sums', 'java.lang.NoSuchMethodError: a.A.sum()', 'missing_code'],
  ['shop > testCompile > (whole suite)', 'Compilation failure\n[ERROR] cannot find symbol', 'missing_code'],
])('on the JVM, %s with %j is %s', (id, failure, outcome) => {
  const added = [resultOf('a.ATest > sums')];
  const trial = failed('', { tests: [resultOf(id, 'failed', failure)] });
  const { new_tests } = proofOf(trial, { ledger: { tests: added }, added, written: added, affected: [] });
  expect(new_tests).toMatchObject({ [outcome]: { count: 1 } });
});

test.each([
  ['its own program', 'lists > src/lib.rs', 'fail_at_base'],
  ['another program', 'lists > tests/other.rs', 'not_run'],
])('a new test has no result on the base, where %s crashes', (_what, suite, proof) => {
  const [old, added] = [resultOf('lists > src/lib.rs > tests > old'), [resultOf('lists > src/lib.rs > tests > new')]];
  const trial = failed('', { tests: [old, resultOf(`${suite} > (whole suite)`, 'failed', 'signal: 11, SIGSEGV')] });
  const own = { ledger: { tests: [old, ...added] }, added, written: added, affected: [] };
  expect(proofOf(trial, own)).toMatchObject({ proof, new_tests: { failed: { count: 0 }, not_run: { count: 1 } } });
});

test.each([
  ['a crate, in its only test', 'lists > src/lib.rs', 'signal: 11, SIGSEGV', 'lists > src/lib.rs > new'],
  ['the JVM that Maven started', 'shop > test', 'The forked VM terminated without saying goodbye', 'a.BTest > new'],
])('a crash of %s is a failure, and not for missing code', (_what, suite, failure, id) => {
  const added = [resultOf(id)];
  const trial = failed('', { tests: [resultOf(`${suite} > (whole suite)`, 'failed', failure)] });
  expect(proofOf(trial, { ledger: { tests: added }, added, written: added, affected: [] })).toMatchObject({
    proof: 'fail_at_base',
    new_tests: { missing_code: { count: 0 }, not_run: { count: 1 } },
  });
});

test.each([null, 134, 139])('a runner that dies with the status %s, and leaves no ledger, has failed', (exitCode) => {
  const trial = failed('Fatal Python error');
  expect(proofOf({ ...trial, process: { ...trial.process, exitCode } }, OWN)).toEqual({ proof: 'fail_at_base' });
});

test('the steps of a test command are made to go on after a failure', () => {
  expect(withoutStops('lint && node -e "a && b" && vitest')).toBe('lint ; node -e "a && b" ; vitest');
  const scripts = { pretest: 'eslint .', test: 'tsc && jest', build: 'a && b', prepare: 'husky' };
  expect(JSON.parse(manifestWithoutStops(`\ufeff${JSON.stringify({ name: 'x', scripts })}`)!)).toEqual({
    name: 'x',
    scripts: { ...scripts, pretest: '(eslint .) || true', test: 'tsc ; jest', build: 'a ; b' },
  });
  expect([null, '{', '{"scripts":{"test":"jest"}}'].map(manifestWithoutStops)).toEqual([null, null, null]);
});

test.each([
  ['lint && cd out && rm -r * && jest', 'lint ; cd out && rm -r * ; jest'],
  ['[ -n "$OUT" ] && rm -r "$OUT"/*', '[ -n "$OUT" ] && rm -r "$OUT"/*'],
  ['npm test -- -u && tsc', 'npm test -- -u ; tsc'],
])('a step that a guard holds back stays behind it: %s', (line, expected) => {
  expect(withoutStops(line)).toBe(expected);
});
