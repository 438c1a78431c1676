import { project } from '../project';

const EXAMPLE = '/// ```\n/// assert_eq!(1, 1);\n/// ```';
const CRATE = {
  'Cargo.toml': '[package]\nname = "shop"\nedition = "2021"\n[[test]]\nname = "own"\nharness = false\n',
  'src/lib.rs': `${EXAMPLE}\n${EXAMPLE}\npub fn total() {}
    #[cfg(test)] mod cart {
      #[test] fn adds() {}
      #[test] fn sums() { panic!("2 is not 3"); }
      #[test] #[ignore = "slow"] fn later() {}
      #[test] #[should_panic] fn refuses() { panic!(); }
    }`,
  'tests/own.rs': 'fn main() { println!("all good"); }',
};
const UNIT = {
  'shop > src/lib.rs > cart > adds': 'passed',
  'shop > src/lib.rs > cart > sums': 'failed',
  'shop > src/lib.rs > cart > later': 'skipped',
  'shop > src/lib.rs > cart > refuses': 'passed',
};

test('unit tests, examples in documentation, and a suite with no harness', async () => {
  const workspace = project(CRATE);
  const all = await workspace.record('cargo test --no-fail-fast');
  expect(all.outcomes).toEqual({
    ...UNIT,
    'own > tests/own.rs > (whole suite)': 'passed',
    'shop > doc > src/lib.rs > total': 'passed',
    'shop > doc > src/lib.rs > total (2)': 'passed',
  });
  expect(all.test('shop > src/lib.rs > cart > sums')?.failure).toContain('2 is not 3');
  expect(all.ledger?.stopped_early).toBeUndefined();

  const stopped = await workspace.record('cargo test');
  expect([stopped.outcomes, stopped.ledger?.stopped_early]).toEqual([UNIT, true]);
  expect(await workspace.record('cargo test -q')).toMatchObject({ ledger: null, problem: expect.stringMatching(/-q/) });
});

test.each([
  ['fails', 'fn main() { panic!("absent"); }', 'own > tests/own.rs > (whole suite)'],
  ['does not compile', 'fn main() { absent(); }', 'shop > test "own" > (whole suite)'],
])('a target that %s', async (_, source, id) => {
  const { outcomes, test } = await project({ ...CRATE, 'tests/own.rs': source }).record('cargo test --test own');
  expect([outcomes, test(id)?.failure]).toEqual([{ [id]: 'failed' }, expect.stringContaining('absent')]);
});

test.each([
  ['crashes', 'std::process::abort()', 'failed'],
  ['overflows its stack', 'fn deep(n: u64) -> u64 { deep(n + 1) + 1 } deep(0);', 'failed'],
  ['ends its program', 'std::process::exit(0)', 'passed'],
])('on one thread, a test that %s has not passed', async (_, body, outcome) => {
  const workspace = project({ ...CRATE, 'src/lib.rs': `#[test] fn first() {}\n#[test] fn second() { ${body} }` });
  expect((await workspace.record('cargo test --tests --no-fail-fast -- --test-threads=1')).outcomes).toEqual({
    'shop > src/lib.rs > first': 'passed',
    'shop > src/lib.rs > (whole suite)': outcome,
    'own > tests/own.rs > (whole suite)': 'passed',
  });
});
