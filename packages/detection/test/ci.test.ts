// What is taken from a repository's CI, and what is named as not run.
import { checksOf, commandsOf, detectIn, GOFMT, scripts, workflow } from './repo';

const NODE = scripts({
  test: 'jest',
  build: 'rollup -c',
  style: 'node style.js',
  'test:db': 'mocha db',
  ci: 'npm run style && np',
});
const CARGO = { 'Cargo.toml': '' };
const FMT = 'cargo fmt --check';

test.each([
  ['a plain step', workflow([FMT]), [FMT]],
  ['the checks among a step’s lines', workflow([`rustup update\n${FMT} && cargo publish`]), [FMT]],
  ['a folder', { ...workflow([{ run: FMT, 'working-directory': 'sub' }]), 'sub/a': '' }, [`cd sub && ${FMT}`]],
  [
    'variables',
    workflow(['cargo clippy'], { env: { RUSTFLAGS: '-D warnings', CARGO_TERM_COLOR: 'always' } }),
    ["RUSTFLAGS='-D warnings' cargo clippy"],
  ],
  [
    'a matrix, on Linux',
    workflow(['cargo ${{ matrix.task }}'], {
      'runs-on': '${{ matrix.os }}',
      strategy: {
        matrix: {
          os: ['ubuntu-latest'],
          task: ['clippy', 'fmt --check'],
          include: [{ os: 'windows-latest', task: 'check' }],
        },
      },
    }),
    ['cargo clippy', FMT],
  ],
  [
    'a condition',
    workflow([
      { run: FMT, if: "runner.os == 'Linux' && (true || x)" },
      { run: 'cargo clippy', if: "runner.os == 'macOS'" },
    ]),
    [FMT],
  ],
  [
    'no step that may fail',
    workflow([FMT, 'cargo clippy || true', { run: 'cargo check', 'continue-on-error': true }]),
    [FMT],
  ],
  [
    'a workflow that it calls',
    {
      ...workflow([], { uses: './.github/workflows/b.yml' }),
      '.github/workflows/b.yml': `on: workflow_call\njobs: { a: { steps: [run: ${FMT}] } }`,
    },
    [FMT],
  ],
  [
    'an action of its own',
    { ...workflow([{ uses: './lint' }]), 'lint/action.yml': `runs: { steps: [run: ${FMT}] }` },
    [FMT],
  ],
  ['a shell script', { ...workflow(['ci/all.sh']), 'ci/all.sh': `set -e\n${FMT}` }, ['ci/all.sh']],
  ['no shell script that deploys', { ...workflow(['ci/check.sh']), 'ci/check.sh': `${FMT}\nscp a b:` }, []],
  [
    'the safe part of a make target',
    { ...workflow(['make ci']), Makefile: `ci: a b\na:\n\t${FMT}\nb:\n\tcargo publish` },
    ['make a'],
  ],
  [
    'Forgejo, with CRLF and a BOM',
    { '.forgejo/workflows/a.yaml': `\ufeffon: push\r\njobs:\r\n  a:\r\n    steps:\r\n    - run: ${FMT}\r\n` },
    [FMT],
  ],
  [
    'GitLab',
    {
      '.gitlab-ci.yml': `.a: { script: [${FMT}] }\nb: { extends: .a }\nc: { script: cargo clippy, only: [tags] }`,
    },
    [FMT],
  ],
  ['CircleCI', { '.circleci/config.yml': `jobs: { a: { steps: [checkout, run: { command: ${FMT} }] } }` }, [FMT]],
  ['Travis', { '.travis.yml': `script: ${FMT}` }, [FMT]],
  ['Azure', { 'azure-pipelines.yml': `steps: [script: ${FMT}]` }, [FMT]],
])('takes %s', async (_name, files, checks) => {
  expect(await checksOf({ ...CARGO, ...files })).toEqual(checks);
});

test.each([
  [{ push: { tags: ['v*'] } }],
  [{ schedule: [] }],
  ['workflow_dispatch'],
  [{ pull_request: { types: ['closed'] } }],
])('ignores a workflow that runs on %j', async (on) => {
  const { commands, ciNotRun } = await detectIn(workflow(['shellcheck a', 'snyk test'], {}, { on }));
  expect([commands.checks, ciNotRun]).toEqual([{}, []]);
});

test.each([
  ['./gradlew build artifactoryPublish'],
  ['./gradlew check :app:bintrayUpload'],
  ['./gradlew build dockerPush'],
  ['./gradlew test release'],
  ['mvn -B verify docker:push'],
  ['mvn package flyway:migrate'],
  ['mvn verify -P release'],
])('takes no call with a goal that it does not know: %s', async (line) => {
  const [project, usual] = line.startsWith('mvn')
    ? [{ 'pom.xml': '' }, 'mvn -B test']
    : [{ 'build.gradle': '', gradlew: '' }, './gradlew --no-daemon test'];
  expect(await commandsOf({ ...project, ...workflow([line]) })).toMatchObject({ verify: usual, checks: {} });
});

test.each([
  ['a job that deploys to an environment', workflow(['shellcheck a'], { environment: 'production' })],
  ['what find executes', { 'package.json': JSON.stringify({ scripts: { check: 'tsc && find . -exec aws cp {} +' } }) }],
])('takes nothing of %s', async (_name, files) => {
  expect(await checksOf(files)).toEqual([]);
});

test.each([
  [
    'an action',
    workflow([{ uses: 'github/codeql-action/analyze@v3' }, { uses: 'actions/checkout@v4' }]),
    'CodeQL (an action)',
  ],
  ['a service', workflow(['npm run test:db'], { services: { db: {} } }), '`npm run test:db` (it needs a service)'],
  [
    'a secret',
    workflow([{ run: 'npm run style', env: { KEY: '${{ secrets.KEY }}' } }]),
    '`npm run style` (it needs a secret)',
  ],
  [
    'an expression',
    workflow(['npx eslint ${{ steps.a.outputs.b }}']),
    '`npx eslint ${{ steps.a.outputs.b }}` (it needs a value that only CI has)',
  ],
  [
    'a browser',
    workflow(['npx playwright test']),
    '`npx playwright test` (it is not a plain test, lint, format or type check)',
  ],
  [
    'a formatter that writes',
    workflow([{ name: 'Format', run: 'npx prettier --write .' }]),
    '`npx prettier --write .` (it rewrites files)',
  ],
  ['a task runner that is not known', workflow(['mage lint']), '`mage lint` (Slipway does not know all that it calls)'],
])('names, and does not run, a check that needs %s', async (_name, files, entry) => {
  const { commands, ciNotRun } = await detectIn({ ...NODE, ...files });
  expect(ciNotRun).toEqual([entry]);
  expect(Object.values(commands.checks).filter((command) => entry.includes(command))).toEqual([]);
});

test('names what .slipway.yml leaves out, and not what it runs by another name', async () => {
  const files = { ...NODE, ...workflow(['npm test', 'npm run style']) };
  const notRun = async (config) => (await detectIn(files, { config })).ciNotRun;
  expect(await notRun({ checks: {} })).toEqual([]);
  expect(await notRun({ verify: 'npx jest', checks: {} })).toEqual([
    '`npm run style` (.slipway.yml names other commands)',
  ]);
  expect(await notRun({ verify: 'npx jest', checks: { a: 'npm run style' } })).toEqual([]);
});

test('the tests get the build and the variables that CI gives them, and a second suite is a check', async () => {
  const files = workflow([
    'npm ci',
    'npm run build',
    { run: 'npm test', env: { TZ: 'UTC' } },
    'npm run test:db',
    'npm run ci',
  ]);
  const { verify, checks } = await commandsOf({ ...NODE, ...files });
  expect(verify).toBe('npm run build && TZ=UTC npm test');
  expect(Object.values(checks)).toEqual(['npm run build && npm run test:db', 'npm run style']);
});

test.each([
  [{ 'go.mod': '' }, 'go test -v -race -coverprofile=c.out ./...', 'go test -race ./...'],
  [{ 'pom.xml': '' }, 'mvn install', 'mvn -B verify'],
  [{ 'pom.xml': '<defaultGoal>clean verify</defaultGoal>' }, 'mvn --batch-mode', 'mvn -B clean verify'],
  [{ 'pom.xml': '' }, 'mvn -B -pl core -P ci verify', 'mvn -B -pl core -P ci verify'],
  [CARGO, 'cargo test --verbose', 'cargo test --workspace'],
  [
    { 'setup.py': '', 'tests/test_a.py': '' },
    'coverage run -m pytest --cov=a tests',
    '.venv/bin/python -B -m pytest tests',
  ],
  [
    { 'setup.py': '', 'tox.ini': '[testenv]\ncommands = python -m unittest {posargs}' },
    'tox -e py312',
    '.venv/bin/python -B -m unittest',
  ],
])('the test command of %j, whose CI runs %s', async (files, step, verify) => {
  const { commands, ciNotRun } = await detectIn({ ...files, ...workflow([step]) });
  expect([commands.verify, ciNotRun]).toEqual([verify, []]);
});

test('tox’s environments are chosen by a factor, and run one by one', async () => {
  const ini = '[tox]\nenv_list = py{39,310},typing-{mypy,ty}\n[testenv]\ncommands =\n  mypy: mypy a\n  ty: ty check';
  expect(await checksOf({ 'tox.ini': ini, ...workflow(['tox run -f typing']) })).toEqual([
    'tox -e typing-mypy',
    'tox -e typing-ty',
  ]);
});

test('gofmt is made to fail, however CI reads it', async () => {
  const files = workflow(['if [ -n "$(gofmt -l .)" ]; then exit 1; fi', { uses: 'golangci/golangci-lint-action@v8' }]);
  const { commands, ciNotRun } = await detectIn({ 'go.mod': '', ...files });
  expect([Object.values(commands.checks), ciNotRun]).toEqual([[GOFMT, 'golangci-lint run', 'go vet ./...'], []]);
});

test('set-up installs what CI installs for its checks', async () => {
  const { setup } = await commandsOf({
    'setup.py': '',
    ...workflow(['pip install -U pip mypy==1.9 types-six', 'mypy a']),
  });
  expect(setup).toMatch(/pip install -q -e \. mypy==1\.9 types-six$/);
});

test.each(['{', '', '- a', 'on: push\njobs: { a: { steps: [null, 3], strategy: 1 }, b: 2 }'])(
  'a broken file is no error: %j',
  async (text) => {
    const names = [
      '.github/workflows/a.yml',
      '.gitlab-ci.yml',
      '.travis.yml',
      'azure-pipelines.yml',
      'pyproject.toml',
      '.pre-commit-config.yaml',
    ];
    expect((await commandsOf({ ...NODE, ...Object.fromEntries(names.map((name) => [name, text])) })).verify).toBe(
      'npm test',
    );
  },
);

test.each([
  ['GOARCH=386 go test ./...', ['`GOARCH=386 go test ./...` (it is for another platform)']],
  [{ run: 'go test ./...', env: { GOOS: 'js' } }, ['`go test ./...` with GOOS=js (it is for another platform)']],
  ['GOOS="windows" go test ./...', ['`GOOS="windows" go test ./...` (it is for another platform)']],
  ['GOOS="linux" GOARCH=amd64 go test ./...', []],
])('of Go’s tests for a platform, %j leaves out %j', async (step, notRun) => {
  const { commands, ciNotRun } = await detectIn({ 'go.mod': '', ...workflow(['go test -race ./...', step]) });
  expect([commands.verify, ciNotRun]).toEqual(['go test -race ./...', notRun]);
});

test('Go’s tests run once, with the race detector, if any job has it', async () => {
  const { commands, ciNotRun } = await detectIn({
    'go.mod': '',
    ...workflow(['go test ./...', 'go test -race ./...']),
  });
  expect([commands.verify, Object.values(commands.checks), ciNotRun]).toEqual([
    'go test -race ./...',
    [GOFMT, 'go vet ./...'],
    [],
  ]);
});

test.each([
  [{ uses: 'securego/gosec@v2', with: { args: '-quiet ./...' } }, ['gosec -quiet ./...'], []],
  [
    { uses: 'zizmorcore/zizmor-action@v1', with: { 'advanced-security': false, persona: 'pedantic' } },
    ['zizmor --offline --persona pedantic .'],
    [],
  ],
  [{ uses: 'zizmorcore/zizmor-action@v1' }, [], ['zizmorcore/zizmor-action (an action)']],
  [{ uses: 'autofix-ci/action@v1' }, [], []],
  ['towncrier check', [], ['`towncrier check` (it is not a plain test, lint, format or type check)']],
  [
    'apidiff -incompatible old .',
    [],
    ['`apidiff -incompatible old .` (it is not a plain test, lint, format or type check)'],
  ],
  [
    'docker run --rm -w /src headers -check .',
    [],
    ['`docker run --rm -w /src headers -check .` (it needs a container or the network)'],
  ],
  ['docker run --rm -w /src packager', [], []],
])('the step %j is run as %j, or named as %j', async (step, checks, notRun) => {
  const { commands, ciNotRun } = await detectIn(workflow([step]));
  expect([Object.values(commands.checks), ciNotRun]).toEqual([checks, notRun]);
});

test.each([
  [
    'pre-commit’s hooks, where CI runs them with prek',
    {
      '.pre-commit-config.yaml': 'repos: [{ hooks: [{ id: typos }] }]',
      ...workflow([{ uses: 'j178/prek-action@v1' }]),
    },
    ['prek run --all-files'],
  ],
  [
    'Vitest, where the test script also checks types',
    { ...scripts({ test: 'vitest run --typecheck' }), ...workflow(['npx vitest --coverage']) },
    [],
  ],
  [
    'the parts of a list, where one of them has an assertion',
    {
      ...scripts({
        'test:all': 'npm run test:esm && npm run test:cjs',
        'test:esm': 'tsc -p esm | grep -q ok',
        'test:cjs': 'tsc -p cjs',
      }),
      ...workflow(['npm run test:all']),
    },
    ['npm run test:esm', 'npm run test:cjs'],
  ],
])('runs once, and does not name as left out, %s', async (_name, files, checks) => {
  const { commands, ciNotRun } = await detectIn(files);
  expect([Object.values(commands.checks), ciNotRun]).toEqual([checks, []]);
});

test.each([
  ['cd lib && npx tsc', ['cd lib && npx tsc']],
  ['npx eslint .', ['npx eslint .', 'npx --no-install tsc --noEmit']],
])('the root’s tsconfig.json is checked only if CI, which runs %s, does not run tsc', async (step, checks) => {
  const root = { ...scripts({}, { devDependencies: { typescript: '5' } }), 'tsconfig.json': '{}', 'lib/a.ts': '' };
  expect(await checksOf({ ...root, ...workflow([step]) })).toEqual(checks);
});

test('a benchmark is neither run nor named as a check that was left out', async () => {
  const files = { ...CARGO, ...workflow(['cargo test', 'cargo bench', 'cargo miri test']) };
  const { commands, ciNotRun } = await detectIn(files);
  expect([commands.checks, ciNotRun]).toEqual([{}, [expect.stringContaining('cargo miri test')]]);
});
