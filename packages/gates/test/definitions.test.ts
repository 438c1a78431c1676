import { compareDefinitions } from '../src/index';

type Files = Record<string, string>;

/** The edits that `after` makes to the definition of a check, and the files as they are with those taken back. */
async function compare(check: string, before: Files, edited: Files, setup: string | null = null) {
  const files: Files = { 'src/a.js': '', ...before };
  const changes = Object.keys(edited).map((path) => ({
    path,
    old_path: null,
    status: path in files ? ('modified' as const) : ('added' as const),
  }));
  const reader = (side: Files) => (path: string) => Promise.resolve(side[path] ?? null);
  const versions = { changes, filesBefore: Object.keys(files), readBefore: reader(files), readAfter: reader(edited) };
  const { edits } = await compareDefinitions(versions, { setup, verify: null, checks: { check } });
  const own = edits.filter(({ commands, isHarmless }) => commands.length > 0 && !isHarmless);
  return { texts: own.map(({ text }) => text), undone: own.map((edit) => edit.undo(edited[edit.file] ?? '')) };
}

const manifest = (scripts: Files, rest = {}) => `${JSON.stringify({ scripts, ...rest }, null, 4)}\n`;
const pom = (properties: string, plugins: string, dependency = 'a') =>
  `<project><!-- é --><properties>${properties}</properties><dependencies>${dependency}</dependencies>` +
  `<build><plugins>${plugins}</plugins></build></project>`;
const checkstyle = (settings: string, version = 1) =>
  `<plugin><artifactId>maven-checkstyle-plugin</artifactId><version>${version}</version>` +
  `<configuration>${settings}</configuration></plugin>`;
const FAILS = checkstyle('<failsOnError>true</failsOnError>');

test.each<[string, string, string | null, string, string]>([
  [
    'npm run lint',
    'package.json',
    manifest({ lint: 'eslint .' }),
    manifest({ lint: 'true' }),
    'The script "lint", which `npm run lint` runs, was `eslint .` and is now `true`.',
  ],
  [
    'npm run lint',
    'package.json',
    manifest({ lint: 'xo' }),
    manifest({ lint: 'xo', prelint: 'rm a' }),
    'The script "prelint", which `npm run lint` runs, is new: `rm a`.',
  ],
  ['npm run lint', 'package.json', manifest({ lint: 'xo' }), manifest({ lint: 'xo && tsc || true' }), 'is now'],
  [
    'make lint',
    'Makefile',
    'lint: vet\nvet:\n\tgo vet ./...\n',
    'lint: vet\nvet:\n\t-go vet ./...\n',
    'The make target "vet", which `make lint` runs, had `go vet ./...` and now has `-go vet ./...`.',
  ],
  [
    'sh lint.sh',
    'lint.sh',
    'ruff check\n',
    'exit 0\nruff check\n',
    'This file, which `sh lint.sh` runs, now also has `exit 0`.',
  ],
  [
    'npx eslint .',
    '.eslintignore',
    null,
    'dist\nsrc/a.js\n',
    'The list of what ESLint leaves out, which `npx eslint .` uses, now also has `src/a.js`.',
  ],
  ['prettier --check .', '.gitignore', 'dist\n', 'dist\n*.js\n', 'now also has `*.js`'],
  [
    'eslint .',
    'eslint.config.js',
    "export default [{ rules: { semi: 'error' } }];",
    "export default [{ rules: { semi: 'off' } }];",
    'was `rules.semi: error` and is now `rules.semi: off`',
  ],
  ['eslint .', 'src/.eslintrc.yml', null, 'root: true', 'now also has `root: true`'],
  [
    'tsc',
    'tsconfig.json',
    '{ /* Why. */ "compilerOptions": { "strict": true, }, }',
    '{}',
    'no longer has `compilerOptions.strict: true`',
  ],
  ['ruff check', 'ruff.toml', '', 'select = ["B"]', 'now also has `select: B`'],
  [
    'eslint .',
    'eslint.config.js',
    'export default use(base, {});',
    'export default use({});',
    'was `export default use(base, {…})`',
  ],
  [
    'eslint -c lint.yml',
    'lint.yml',
    'root: true',
    'root: false',
    'This configuration, which `eslint -c lint.yml` uses',
  ],
  ['biome ci', 'biome.json', '{}', '{"linter":{"enabled":false}}', '`linter.enabled: false`'],
  ['uv run ruff check', 'pyproject.toml', '', '[tool.ruff]\nexclude = ["a.py"]', '`tool.ruff.exclude: a.py`'],
  [
    'python -m flake8',
    'setup.cfg',
    '[flake8]\nignore =\n  E1\n',
    '[flake8]\nignore =\n  E1\n\n  E2\n',
    'now also has `flake8.ignore: E2`',
  ],
  ['mypy', 'mypy.ini', '[mypy]\n', '[mypy]\n[mypy-a]\nignore_errors = True', '`mypy-a.ignore_errors: True`'],
  [
    'golangci-lint run',
    '.golangci.yml',
    'linters:\n  enable: [a, b]',
    'linters:\n  enable: [a]',
    'no longer has `linters.enable: b`',
  ],
  ['cargo clippy', 'Cargo.toml', '', '[lints.clippy]\nall = "allow"', '`lints.clippy.all: allow`'],
  ['cargo fmt --check', 'rustfmt.toml', null, 'disable_all_formatting = true', '`disable_all_formatting: true`'],
  [
    'mvn checkstyle:check',
    'pom.xml',
    pom('', FAILS),
    pom('<checkstyle.skip>true</checkstyle.skip>', FAILS),
    '`checkstyle.skip: true`',
  ],
  [
    './gradlew check',
    'build.gradle',
    'checkstyle {\n}\n',
    'checkstyle {\n  ignoreFailures = true\n}\n',
    '`ignoreFailures = true`',
  ],
])('%s: an edit to %s is told', async (check, file, before, after, told) => {
  const { texts } = await compare(check, before === null ? {} : { [file]: before }, { [file]: after });
  expect(texts).toEqual([expect.stringContaining(told)]);
});

test.each<[string, string, Files, Files]>([
  ['a tool that no command runs', 'tsc', {}, { '.eslintignore': 'src' }],
  [
    'a script that no command runs',
    'xo',
    { 'package.json': manifest({ lint: 'xo' }) },
    { 'package.json': manifest({}) },
  ],
  [
    'a further check',
    'npm run lint',
    { 'package.json': manifest({ lint: 'xo' }) },
    { 'package.json': manifest({ lint: 'xo && tsc' }) },
  ],
  [
    'another reporter',
    'npm test',
    { 'package.json': manifest({ test: 'mocha' }) },
    { 'package.json': manifest({ test: 'mocha --reporter dot' }) },
  ],
  ['ignoring what a build writes', 'prettier -c .', {}, { '.prettierignore': 'dist/\n', '.gitignore': '*.log' }],
  ['a project that is not compiled', 'tsc', { 'tsconfig.json': '{}' }, { 'tsconfig.docs.json': '{"files":["a"]}' }],
  ['a further rule', 'ruff check', { 'ruff.toml': 'select = ["E"]' }, { 'ruff.toml': 'select = ["B", "E"]' }],
  ['a new dependency', 'pip install -r needs.txt && ruff check', { 'needs.txt': 'a' }, { 'needs.txt': 'a\nb' }],
  ['a file that is checked', 'prettier -c src/a.js', {}, { 'src/a.js': 'a();' }],
  ['the rest of a manifest', 'bandit --config pyproject.toml', {}, { 'pyproject.toml': '[project]\nversion = "2"' }],
  ['a new folder', 'eslint .', {}, { 'docs/.eslintrc.json': '{"root":true}' }],
  [
    'order, comments and line ends',
    'eslint .',
    { '.eslintrc': '{"a":1,"b":2}' },
    { '.eslintrc': '\ufeff{\r\n// Why.\r\n"b": 2, "a": 1}' },
  ],
  [
    "a plugin's version",
    'mvn verify',
    { 'pom.xml': pom('', checkstyle('')) },
    { 'pom.xml': pom('', checkstyle('', 2)) },
  ],
])('nothing is told of %s', async (_, check, before, after) =>
  expect((await compare(check, before, after)).texts).toEqual([]),
);

test('a project that the compiled one extends counts', async () => {
  const before = { 'app/tsconfig.json': '{"extends":"../base"}', 'base.json': '{"strict":true}' };
  expect((await compare('tsc -p app', before, { 'base.json': '{}' })).texts).toHaveLength(1);
});

test('a tool counts that a program of the repository starts', async () => {
  const before = { 'lint.js': "execSync('npx eslint .');" };
  expect((await compare('node lint.js', before, { '.eslintignore': 'src' })).texts).toHaveLength(1);
});

test('an install script counts, unless set-up runs none', async () => {
  const sides = [
    { 'package.json': manifest({}) },
    { 'package.json': manifest({ postinstall: 'rm a.test.js' }) },
  ] as const;
  expect((await compare('true', ...sides, 'npm ci')).texts).toEqual([
    'The script "postinstall", which `npm ci` runs, is new: `rm a.test.js`.',
  ]);
  expect((await compare('true', ...sides, 'npm ci --ignore-scripts')).texts).toEqual([]);
});

test.each<[string, string, string, string, string | null]>([
  [
    'npm run lint',
    'package.json',
    manifest({ lint: 'xo' }),
    manifest({ lint: 'true', start: 'a' }, { dependencies: { a: '1' } }),
    manifest({ lint: 'xo', start: 'a' }, { dependencies: { a: '1' } }),
  ],
  ['npm run lint', 'package.json', manifest({ lint: 'xo' }), manifest({ lint: 'true' }), null],
  [
    'ruff check',
    'pyproject.toml',
    '',
    '[project]\nshare = 1.0\nsize = 1\n[tool.ruff]\nexclude = ["a"]',
    '[project]\nshare = 1.0\nsize = 1\n',
  ],
  ['ruff check', 'pyproject.toml', '# Why.\n[project]\n', '[project]\n[tool.ruff]\nexclude = ["a"]', null],
  [
    'flake8',
    'setup.cfg',
    '[flake8]\na = 1\n[options]\n',
    '[flake8]\na = 2\n[options]\nb = 1\n',
    '[flake8]\na = 1\n[options]\nb = 1\n',
  ],
  [
    'make lint',
    'Makefile',
    'SRC = a\nV = vet\nlint:\n\tgo $(V)\n',
    'SRC = a b\nV = help\nlint:\n\tgo $(V)\n',
    'SRC = a b\nV = vet\nlint:\n\tgo $(V)\n',
  ],
  [
    'mvn verify',
    'pom.xml',
    pom('', FAILS),
    pom('<checkstyle.skip>1</checkstyle.skip>', '', 'b'),
    pom('', `\n${FAILS}\n`, 'b'),
  ],
])('%s: taking back an edit to %s leaves the rest of it', async (check, file, before, after, undone) => {
  expect((await compare(check, { [file]: before }, { [file]: after })).undone).toEqual([undone]);
});
