import { commandsOf as detect } from './repo';

const manifest = (fields = {}) => ({
  'package.json': JSON.stringify({ scripts: { test: 'jest' }, devDependencies: { jest: '1' }, ...fields }),
});
const VENV =
  'mkdir -p .venv && { test -e .venv/lib || { ln -s "$(mktemp -d)" .venv/out && mkdir .venv/out/lib && ' +
  'ln -s out/lib .venv/lib && ln -s "$PWD/.venv/bin" .venv/out; }; } && ' +
  "python3 -m venv .venv && echo '*' > .venv/.gitignore && .venv/bin/pip install -q";
const PYTEST = { 'tests/test_a.py': '' };

test.each([
  ['nothing', { 'README.md': '' }, null, null],
  ['npm', { ...manifest(), 'package-lock.json': '' }, 'npm ci', 'npm test'],
  ['npm with no lock file', manifest(), 'npm install --no-package-lock', 'npm test'],
  ['no dependencies', { ...manifest({ devDependencies: {} }), 'package-lock.json': '' }, null, 'npm test'],
  ['npm init', { 'package.json': '{"scripts":{"test":"echo \\"Error: no test specified\\" && exit 1"}}' }, null, null],
  ['a BOM', { 'package.json': '\ufeff{"scripts":{"test":"node --test"}}\r\n' }, null, 'npm test'],
  ['a broken package.json', { 'package.json': '{', 'go.mod': '' }, null, 'go test ./...'],
  [
    'the only project, further down',
    { 'web/package.json': manifest()['package.json'] },
    'cd web && npm install --no-package-lock',
    'cd web && npm test',
  ],
  ['pnpm', { ...manifest(), 'pnpm-lock.yaml': '' }, 'pnpm install --frozen-lockfile', 'pnpm test'],
  [
    'packageManager over a stray lock file',
    { ...manifest({ packageManager: 'pnpm@9.0.0' }), 'yarn.lock': '' },
    'pnpm install --no-lockfile',
    'pnpm test',
  ],
  ['Yarn 1', { ...manifest(), 'yarn.lock': '' }, 'yarn install --frozen-lockfile', 'yarn test'],
  [
    'Yarn 4',
    { ...manifest({ packageManager: 'yarn@4.1.0' }), 'yarn.lock': '' },
    'yarn install --immutable',
    'yarn test',
  ],
  ['Bun', { ...manifest(), 'bun.lock': '' }, 'bun install --frozen-lockfile', 'bun run test'],
  ['make', { Makefile: 'all:\r\n\tcc a.c\r\nunit test: all\r\n\t./a.out\r\n', 'go.mod': '' }, null, 'make test'],
  ['make with no such target', { Makefile: 'test := 1\n.PHONY: test\nbuild: test\n' }, null, null],
  [
    'uv',
    { 'pyproject.toml': '[project]\n[dependency-groups]\ntest = ["pytest"]', 'uv.lock': '', ...PYTEST },
    'uv sync --frozen --group test',
    'uv run --no-sync python -B -m pytest',
  ],
  [
    'Poetry',
    { 'pyproject.toml': 'pytest = "8"', 'poetry.lock': '', ...PYTEST },
    'poetry install --no-interaction',
    'poetry run python -B -m pytest',
  ],
  [
    'a Python package',
    { 'pyproject.toml': '[project]\r\n[project.optional-dependencies]\r\ntest = []\r\ndocs = []', ...PYTEST },
    `${VENV} -e '.[test]' pytest`,
    '.venv/bin/python -B -m pytest',
  ],
  [
    'requirements and make',
    { 'requirements.txt': '', Makefile: 'test:\n\tpytest' },
    `${VENV} -r requirements.txt pytest`,
    '. .venv/bin/activate && make test',
  ],
  ['requirements only for the docs', { 'requirements.txt': '', 'Cargo.toml': '' }, null, 'cargo test --workspace'],
  ['Cargo', { 'Cargo.toml': '', 'Cargo.lock': '' }, null, 'cargo test --workspace --locked'],
  ['Maven', { 'pom.xml': '' }, null, 'mvn -B test'],
  ['Maven’s wrapper', { 'pom.xml': '', mvnw: '' }, null, './mvnw -B test'],
  ['Gradle', { 'build.gradle.kts': '' }, null, 'gradle --no-daemon test'],
  ['Gradle’s wrapper', { 'build.gradle': '', gradlew: '' }, null, './gradlew --no-daemon test'],
])('%s', async (_name, files, setup, verify) => {
  expect(await detect(files)).toMatchObject({ setup, verify, format: null });
});

test.each([
  [
    manifest({ scripts: { lint: 'eslint .', 'type-check': 'tsc' } }),
    { lint: 'npm run lint', types: 'npm run type-check' },
  ],
  [manifest({ scripts: { lint: 'eslint --fix .', build: 'tsc', format: 'prettier --write .' } }), {}],
  [{ Makefile: 'lint:\n\tgo vet' }, { lint: 'make lint' }],
  [{ 'pyproject.toml': '', 'uv.lock': '' }, { lock: 'uv lock --locked' }],
])('checks of %j', async (files, checks) => {
  expect((await detect(files)).checks).toEqual(checks);
});
