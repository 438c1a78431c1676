// What a repository's scripts and its tools' configuration ask for, where it has no CI.
import { checksOf, commandsOf, GOFMT, scripts } from './repo';

const PYTHON = { 'tests/test_a.py': '' };
const ACTIVATE = '. .venv/bin/activate && ';

test.each([
  [
    'a list of checks is taken one by one, without what the tests hold',
    {
      test: 'node --test && npm run check:type',
      check: 'npm run check:type && npm run check:lint && npm run check:format',
      'check:type': 'tsd',
      'check:lint': 'eslint .',
      'check:format': 'prettier --check .',
    },
    ['check:lint', 'check:format'],
  ],
  [
    'other names',
    { typescript: 'tsc', 'eslint:check': 'eslint .', validate: 'node valid.js' },
    ['validate', 'typescript', 'eslint:check'],
  ],
  ['one check under two names', { lint: 'eslint .', 'lint:ci': 'eslint --quiet', 'lint:src': 'eslint src' }, ['lint']],
  ['a check in pretest', { pretest: 'npm run lint', test: 'mocha', lint: 'eslint .' }, []],
  ['two TypeScript projects', { types: 'tsc', 'types:tests': 'tsc -p tests' }, ['types', 'types:tests']],
  [
    'npm-run-all',
    { check: 'run-p lint:*', 'lint:js': 'eslint .', 'lint:css': 'stylelint a.css' },
    ['lint:js', 'lint:css'],
  ],
  ['a fix with a value', { lint: 'eslint --fix=all .' }, []],
  ['scripts that rewrite', { lint: 'npm run style -- --fix', style: 'prettier -w .', format: 'black .' }, []],
  ['a script that watches', { lint: 'npm run types', types: 'tsc -w' }, []],
  ['a check that also publishes', { check: 'npm run lint && npm publish', lint: 'eslint .' }, ['lint']],
  ['a hook that publishes', { lint: 'eslint .', postlint: 'git push' }, []],
  ['a program that is not known, beside a linter', { lint: 'eslint . && sync-site ./dist' }, []],
  [
    'scripts that may write',
    { format: 'node format.js', 'build:types': 'node types.js', 'fmt:check': 'node a.js' },
    ['fmt:check'],
  ],
  ['a check made of the shell alone', { check: '! grep -r TODO src', lint: 'echo none' }, ['check']],
  [
    'a check that only calls another script',
    { lint: 'npm run js', js: 'node a.js', check: 'npm run ship', ship: 'node b.js' },
    ['lint'],
  ],
  ['a script that calls itself', { lint: 'eslint . && npm run lint' }, ['lint']],
])('%s', async (_name, all, names) => {
  expect(await checksOf(scripts(all))).toEqual(names.map((name) => `npm run ${name}`));
});

test.each([
  ['node --test --watch test/a.js', {}, 'node --test test/a.js'],
  ['jest --watchAll --silent', {}, 'npx --no-install jest --silent'],
  ['cross-env TZ=UTC mocha -w', {}, 'TZ=UTC npx --no-install mocha'],
  ['vitest watch', {}, 'npx --no-install vitest run'],
  ['karma start', {}, 'npx --no-install karma start --single-run'],
  ['nodemon --exec "mocha test"', {}, 'npx --no-install mocha test'],
  ['npm run lint && npm run spec -- --watch', { lint: 'eslint', spec: 'ava' }, 'npm run lint && npx --no-install ava'],
  ['jest --watch', { 'test:ci': 'jest --ci' }, 'npm run test:ci'],
  ['jest --watchAll=false', {}, 'npm test'],
  ['jest -w 2', {}, 'npm test'],
  ['nodemon test.js', {}, null],
  ['jest && npm publish', {}, null],
])('the test script %s', async (test, others, verify) => {
  expect((await commandsOf(scripts({ test, ...others }))).verify).toBe(verify);
});

test.each([
  ['a Django site', { 'manage.py': 'import django', 'shop/tests.py': '' }, '.venv/bin/python -B manage.py test'],
  [
    'a Django site that uses pytest',
    { 'manage.py': 'import django', 'requirements.txt': 'pytest-django', ...PYTHON },
    '.venv/bin/python -B -m pytest',
  ],
  [
    'a runner of its own, and a package.json for its scripts',
    { 'setup.py': '', 'tests/runtests.py': '', ...scripts({ test: 'grunt test' }) },
    '.venv/bin/python -B tests/runtests.py',
  ],
  ['a `make check` that only lints', { Makefile: 'check:\n\tgo vet ./...', 'go.mod': '' }, 'go test ./...'],
  ['a `make check` that tests', { Makefile: 'check:\n\t./a.out' }, 'make check'],
])('the tests of %s', async (_name, files, verify) => {
  expect((await commandsOf(files)).verify).toBe(verify);
});

test.each([
  ['Go', { 'go.mod': '' }, [GOFMT, 'go vet ./...']],
  [
    'a gofmt in a target, which cannot fail',
    { 'go.mod': '', Makefile: 'GO ?= go\ncheck: vet\n\t@gofmt -l .\nvet:\n\t$(GO) vet ./...\n' },
    ['make check', GOFMT],
  ],
  ['Rust', { 'Cargo.toml': '' }, ['cargo fmt --all --check', 'cargo clippy --workspace --all-targets']],
  ['Maven', { 'pom.xml': '<artifactId>spotless-maven-plugin</artifactId>' }, ['mvn -B spotless:check']],
  ['Gradle', { 'build.gradle': "id 'com.diffplug.spotless'" }, ['gradle --no-daemon spotlessCheck']],
  [
    'declarations',
    { ...scripts({}, { devDependencies: { typescript: '5' } }), 'index.d.ts': '' },
    ['npx --no-install tsc --noEmit index.d.ts'],
  ],
  [
    'Python’s tools',
    { 'pyproject.toml': '[tool.ruff.lint]\n[tool.mypy]\nfiles = ["a"]', ...PYTHON },
    [`${ACTIVATE}ruff check --no-fix .`, `${ACTIVATE}mypy`],
  ],
  [
    'tox, which runs flake8 already',
    {
      'setup.py': '',
      'tox.ini': '[flake8]\n[testenv:lint]\ncommands = flake8\n[testenv:release]\ncommands = twine upload',
    },
    [`${ACTIVATE}tox -e lint`],
  ],
  [
    'pre-commit, without the hook that a script runs',
    {
      ...scripts({ lint: 'eslint .' }),
      '.pre-commit-config.yaml': 'repos: [{ hooks: [{ id: eslint }, { id: typos }] }]',
    },
    ['npm run lint', 'SKIP=eslint pre-commit run --all-files'],
  ],
])('the checks of %s', async (_name, files, checks) => {
  expect(await checksOf(files)).toEqual(checks);
});

test('set-up installs Python’s tools, from the project’s own group if it has one', async () => {
  const pyproject = '[project]\n[dependency-groups]\nstyle = ["ruff==0.5"]\n[tool.ruff]\n[tool.black]';
  const { setup, checks } = await commandsOf({ 'pyproject.toml': pyproject, 'uv.lock': '' });
  expect(setup).toBe('uv sync --frozen --group style');
  expect(checks.format).toBe('uv run --no-sync --with black black --check .');
});

test('a Makefile with too many paths to follow is not taken on trust', async () => {
  const level = (depth) => Array.from({ length: 10 }, (_, index) => `t${depth}-${index}`).join(' ');
  const rules = Array.from({ length: 10 }, (_, depth) => `${level(depth)}: ${level(depth + 1)}`);
  expect(await checksOf({ Makefile: [`lint: ${level(0)}`, '\tshellcheck a', ...rules].join('\n') })).toEqual([]);
});

describe('a monorepo', () => {
  const web = { 'apps/web/package.json': '{"scripts":{"test":"jest","lint":"eslint"},"devDependencies":{"jest":"1"}}' };
  const api = { 'apps/api/go.mod': '' };

  test('has the commands of the project that holds the starting folder', async () => {
    expect(await commandsOf({ ...web, ...api }, { folder: 'apps/web/src' })).toMatchObject({
      setup: 'cd apps/web && npm install --no-package-lock',
      verify: 'cd apps/web && npm test',
      checks: { lint: 'cd apps/web && npm run lint' },
    });
    expect((await commandsOf({ ...web, ...api })).verify).toBeNull();
  });

  test('installs a workspace’s package from the root, and from there tests them all', async () => {
    const files = { ...web, ...scripts({}), 'pnpm-workspace.yaml': 'packages: [apps/*]', 'pnpm-lock.yaml': '' };
    const setup = 'pnpm install --frozen-lockfile';
    expect(await commandsOf(files, { folder: 'apps/web' })).toMatchObject({
      setup,
      verify: 'cd apps/web && pnpm test',
    });
    expect(await commandsOf(files)).toMatchObject({ setup, verify: 'pnpm --recursive run test' });
  });

  test('keeps the root’s tests, and adds those of a project that they do not reach', async () => {
    const { verify, checks } = await commandsOf({ ...api, ...scripts({ test: 'jest' }) }, { folder: 'apps/api' });
    expect(verify).toBe('npm test');
    expect(Object.values(checks)).toContain('cd apps/api && go test ./...');
  });

  test('quotes a folder’s name', async () => {
    expect((await commandsOf({ "it's $x/go.mod": '' })).verify).toBe(`cd 'it'\\''s $x' && go test ./...`);
  });
});
