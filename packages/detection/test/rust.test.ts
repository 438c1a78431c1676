// What is taken from the CI of a Rust project.
import { detectIn, workflow } from './repo';

const TEST = 'cargo test --workspace';
const NIGHTLY = { uses: 'dtolnay/rust-toolchain@nightly' };
const OTHER = '(it is not a plain test, lint, format or type check)';
const MANY = '(it builds many sets of features)';
const POWERSET = 'cargo hack test --feature-powerset --exclude-features quiet';
const FEATURES = { 'Cargo.toml': '[features]\ndefault = []\nstd = []\nquiet = []\njson = []' };

test.each([
  ['nightly from an action’s version', workflow([NIGHTLY, 'cargo clippy']), [TEST, 'cargo +nightly clippy'], []],
  [
    'a dated nightly from rustup',
    workflow(['rustup default nightly-2025-01-31', 'cargo fmt --check']),
    [TEST, 'cargo +nightly-2025-01-31 fmt --check'],
    [],
  ],
  [
    'nightly only for what a matrix keeps from stable',
    workflow(
      [
        { uses: 'actions-rs/toolchain@v1', with: { toolchain: '${{ matrix.rust }}' } },
        'cargo test',
        'cargo clippy',
        { run: 'cargo test --all-features', if: "matrix.rust == 'nightly'" },
      ],
      { strategy: { matrix: { rust: ['nightly', 'stable'] } } },
    ),
    [TEST, 'cargo clippy', 'cargo +nightly test --all-features'],
    [],
  ],
  [
    'the toolchain file’s choice over the job’s',
    { ...workflow([NIGHTLY, 'cargo clippy']), 'rust-toolchain.toml': '' },
    [TEST, 'cargo clippy'],
    [],
  ],
  [
    'a command that names nightly, and none that names an old version',
    workflow(['cargo +nightly fmt --check', 'cargo +nightly test', 'cargo +1.60 check']),
    [TEST, 'cargo +nightly fmt --check'],
    [`\`cargo +1.60 check\` ${OTHER}`],
  ],
  [
    'a package that is a test, though not as the test command',
    workflow(['cargo run --manifest-path test_levels/Cargo.toml', 'cargo run -p latest-news']),
    [TEST, 'cargo run --manifest-path test_levels/Cargo.toml'],
    [],
  ],
  [
    'the largest of all combinations of features',
    { ...FEATURES, ...workflow([POWERSET]) },
    ['cargo test --features std,json'],
    [`\`${POWERSET}\` ${MANY}`],
  ],
  [
    'no combination that CI may never build',
    { ...FEATURES, ...workflow([`${POWERSET} --depth 1`]) },
    [TEST],
    [`\`${POWERSET} --depth 1\` ${MANY}`],
  ],
  [
    'the tests once, and names them with another switch',
    workflow(['cargo test', { run: 'cargo test', env: { RUSTFLAGS: '--cfg loom' } }]),
    [TEST],
    ['`cargo test` with --cfg loom (a further test suite)'],
  ],
  [
    'denied warnings as a check, so that the tests still run with a newer compiler',
    workflow(['cargo test', 'cargo clippy'], { env: { RUSTFLAGS: '-Dwarnings' } }),
    [TEST, 'RUSTFLAGS=-Dwarnings cargo clippy', 'RUSTFLAGS=-Dwarnings cargo test --no-run --workspace'],
    [],
  ],
  [
    'each suite with warnings allowed, and no build of the docs’ examples',
    workflow(['cargo test --doc', 'RUSTFLAGS="-D warnings" cargo test --all-features'], {
      env: { RUSTFLAGS: '-Dwarnings' },
    }),
    [
      'cargo test --doc',
      'cargo test --all-features',
      'RUSTFLAGS=-Dwarnings RUSTFLAGS="-D warnings" cargo test --no-run --all-features',
    ],
    [],
  ],
  [
    'nextest with warnings allowed',
    workflow(['cargo nextest run --all-features'], { env: { RUSTFLAGS: '-Dwarnings' } }),
    ['cargo nextest run --all-features', 'RUSTFLAGS=-Dwarnings cargo nextest run --no-run --all-features'],
    [],
  ],
  [
    'the other flags for the tests too',
    workflow(['RUSTFLAGS="--cfg loom -D warnings" cargo test --features std -- --nocapture']),
    [
      'RUSTFLAGS="--cfg loom" cargo test --features std -- --nocapture',
      'RUSTFLAGS="--cfg loom -D warnings" cargo test --no-run --features std -- --nocapture',
    ],
    [],
  ],
  [
    'no check on the oldest dependencies, and names it',
    workflow(['cargo check', 'cargo update -Z minimal-versions', 'cargo check --locked']),
    [TEST, 'cargo check'],
    ['`cargo check --locked` (it needs other versions of the dependencies)'],
  ],
  [
    'no other target, and names one',
    workflow(['cargo test --target wasm32-wasip1', 'cargo test --target i686-linux-android']),
    [TEST],
    [`\`cargo test --target wasm32-wasip1\` ${OTHER}`],
  ],
])('takes %s', async (_name, files, lines, notRun) => {
  const { commands, ciNotRun } = await detectIn({ 'Cargo.toml': '', ...files });
  expect([[commands.verify, ...Object.values(commands.checks)], ciNotRun]).toEqual([lines, notRun]);
});
