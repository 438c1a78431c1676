import { runGate } from './intact';

const scripts = {
  test: 'npm run unit && run-s "check:*"',
  unit: 'sh ./scripts/unit.sh',
  'check:types': 'tsc',
  start: 'node src/app.js',
};
const manifest = (more = {}, rest = {}) => JSON.stringify({ scripts: { ...scripts, ...more }, ...rest });

const REPOSITORY = {
  'package.json': manifest(),
  'packages/a/package.json': manifest({ test: 'jest' }),
  'scripts/unit.sh': '#!/bin/sh\n# Runs all.\nnode scripts/runner.js\n',
  'scripts/runner.js': "run('all');\n",
  'src/app.js': 'start();',
  'test.js': "test('one', () => { assert.ok(first()); });\n",
  Makefile:
    'FLAGS = -v\nOUT = bin\n.PHONY: test\ntest: unit app.o\n\t@echo done\n\nunit:\n\tpytest $(FLAGS)\n\napp.o:\n' +
    '\tcc -o $(OUT)\n',
  'jest.config.js': "export default { testMatch: ['**/*.test.js'] };",
  'vite.config.ts': "export default { base: '/', test: { include: ['a'] } };",
  '.npmrc': 'fund=false\n',
  'pyproject.toml': '[project]\nversion = "1"\n\n[tool.pytest.ini_options]\naddopts = "-q"\n',
  'conftest.py': 'import pytest\n',
  'pom.xml':
    '<project><properties></properties>' +
    '<plugin><artifactId>maven-surefire-plugin</artifactId><version>3</version></plugin></project>',
  'build.gradle': "dependencies {\n  testImplementation 'a:b:1'\n}\ntest {\n  useJUnitPlatform()\n}\n",
  'Cargo.toml': '[package]\nversion = "1"\n[lib]\n',
};

const swap = (file, from, to) => ({ [file]: REPOSITORY[file].replace(from, to) });
const append = (file, text) => ({ [file]: REPOSITORY[file] + text });
const objections = async (verifyCommand, edits) => (await runGate(REPOSITORY, edits, { verifyCommand })).objections;

test.each([
  ['npm test', 'the script', { 'package.json': manifest({ test: 'true' }) }],
  ['npm ci && CI=1 npm t -- --bail', 'a new pre-script', { 'package.json': manifest({ pretest: 'rm test.js' }) }],
  ['yarn test', 'a script that it calls', { 'package.json': manifest({ unit: 'true' }) }],
  ['npx -y pnpm@9 run test', 'a script matched by a pattern', { 'package.json': manifest({ 'check:types': 'true' }) }],
  ['npm test', 'a broken manifest', { 'package.json': '{' }],
  ['npm test', 'the shell script', append('scripts/unit.sh', 'exit 0\n')],
  ['npm test', 'what the shell script runs', swap('scripts/runner.js', 'all', 'none')],
  ['./scripts/unit.sh', 'a deleted script', { 'scripts/unit.sh': null }],
  ['bash -c "cd packages/a && npm test"', "a package's script", swap('packages/a/package.json', 'jest', 'true')],
  ['npm --prefix=packages/a test', "a package's script", swap('packages/a/package.json', 'jest', 'true')],
  ['pnpm -r test', "a package's script", swap('packages/a/package.json', 'jest', 'true')],
  ['make test', 'the recipe', swap('Makefile', '\tpytest', '\t-pytest')],
  ['make -j 2 test', 'the prerequisites', swap('Makefile', 'test: unit', 'test:')],
  ['make', 'a variable', swap('Makefile', '-v', '--collect-only')],
  ['make test', 'the shell', append('Makefile', 'SHELL := /bin/true\n')],
  ['make test', 'a makefile that comes first', { GNUmakefile: 'test:\n\ttrue\n' }],
  ['npm test', "Jest's file", swap('jest.config.js', '**/*', 'one')],
  ['npm test', "Jest's key", { 'package.json': manifest({}, { jest: { testPathIgnorePatterns: ['a'] } }) }],
  ['npm test', "Mocha's new file", { '.mocharc.yml': 'grep: nothing' }],
  ['npm test', "Vite's test block", swap('vite.config.ts', "'a'", '')],
  ['npm test', "npm's shell", append('.npmrc', 'script-shell=/bin/true\n')],
  ['pytest', 'a new pytest.ini', { 'pytest.ini': '[pytest]\naddopts = -k nothing' }],
  ['pytest', "pytest's table", swap('pyproject.toml', '-q', '--co')],
  [
    'pytest',
    'a collection hook',
    append('conftest.py', 'def pytest_collection_modifyitems(items):\n    items.clear()\n'),
  ],
  ['pytest', 'collect_ignore', append('conftest.py', 'collect_ignore = ["test_a.py"]\n')],
  ['mvn test', 'a property', swap('pom.xml', '<properties>', '<properties><skipTests>true</skipTests>')],
  [
    'mvn test',
    "Surefire's excludes",
    swap('pom.xml', '</plugin>', '<excludes><exclude>A</exclude></excludes></plugin>'),
  ],
  ['gradle test', 'the test task', swap('build.gradle', '  use', '  ignoreFailures = true\n  use')],
  ['cargo test', 'the library', append('Cargo.toml', 'test = false\n')],
  ['cargo test', 'the runner', { '.cargo/config.toml': '[target.x]\nrunner = "true"' }],
])('%s: objects to %s', async (command, _, edits) => {
  expect(await objections(command, edits)).toMatch(
    new RegExp(`^In ${Object.keys(edits)[0]}: .* can change how the tests run`),
  );
});

test.each([
  ['npm test', 'a dependency', { 'package.json': manifest({}, { dependencies: { a: '1' } }) }],
  ['npm test', 'other scripts', { 'package.json': manifest({ start: 'node .', lint: 'eslint' }) }],
  [
    'npm test',
    'a manifest saved another way',
    { 'package.json': `\ufeff${JSON.stringify({ scripts }, null, 4).replaceAll('\n', '\r\n')}` },
  ],
  ['npm test', 'a package that it does not run', swap('packages/a/package.json', 'jest', 'vitest')],
  ['npm test', 'the product', append('src/app.js', 'more();')],
  ['eslint src/app.js && node --test', 'a file that it only reads', append('src/app.js', 'more();')],
  ['npm test', "a script's comment", swap('scripts/unit.sh', 'Runs all', 'Runs every test')],
  ['npm test', 'a reformatted runner', swap('scripts/runner.js', "'all');", '"all")')],
  ['node test.js', 'a new test in the file that it names', append('test.js', "test('two', () => {});")],
  ['node --test test/new.test.js', 'the test file that it asks for', { 'test/new.test.js': "test('two', () => {});" }],
  [
    'pnpm -r test',
    'a new package',
    { 'packages/b/package.json': manifest(), 'packages/b/jest.config.js': 'export default {};' },
  ],
  ['make test', 'another target', append('Makefile', 'docs:\n\tmkdocs build\n')],
  ['make test', 'how the product is built', swap('Makefile', 'OUT = bin', 'OUT = dist')],
  ['make test', 'a comment', swap('Makefile', 'unit:', '# Fast.\nunit: ## The unit tests')],
  ['npm test', "a comment in Jest's file", append('jest.config.js', '\n// Why.')],
  ['npm test', "Vite's other settings", swap('vite.config.ts', "'/'", "'/app'")],
  ['npm test', "npm's other settings", append('.npmrc', 'save-exact=true\n')],
  ['pytest', 'the version', swap('pyproject.toml', '"1"', '"2"')],
  ['pytest', 'another table', append('pyproject.toml', '\n[tool.ruff]\nfix = true\n')],
  ['pytest', 'a fixture', append('conftest.py', '@pytest.fixture\ndef client():\n    return 1\n')],
  ['mvn test', "Surefire's version", swap('pom.xml', '>3<', '>4<')],
  ['gradle test', 'a dependency', swap('build.gradle', 'a:b:1', 'a:b:2')],
  ['cargo test', 'a benchmark', append('Cargo.toml', '[[bench]]\nharness = false\n')],
  [null, 'anything', { 'package.json': manifest({ test: 'jest' }) }],
])('%s: allows %s', async (command, _, edits) => expect(await objections(command, edits)).toBe(''));

test('scripts that call each other are followed once', async () => {
  const looping = { 'package.json': manifest({ unit: 'npm test' }) };
  const { checks } = await runGate(looping, { 'package.json': manifest({ unit: 'npm test', start: '' }) });
  expect(checks).toEqual([{ item: 'package.json', ok: true, note: expect.stringContaining('unchanged') }]);
});
