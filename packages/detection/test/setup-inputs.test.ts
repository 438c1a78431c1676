import { detect, packageWithUnknownScript, setupInputs } from '../src/index';

const repoOf = (files: Record<string, string>) => ({
  files: Object.keys(files),
  read: (path: string) => Promise.resolve(files[path] ?? null),
});

/** Those of the files that are inputs. Null if the inputs are not known. */
async function inputsOf(files: Record<string, string>, command: string, declared?: string[]) {
  const inputs = await setupInputs(repoOf(files), command, declared);
  return inputs && Object.keys(files).filter((path) => inputs.includes(path));
}

const npm = (manifest: object = {}, files = {}) => ({
  'package.json': JSON.stringify({ dependencies: { ms: '^2.0.0' }, scripts: { test: 'mocha' }, ...manifest }),
  'src/index.js': '',
  ...files,
});
const workspace = (member: object) =>
  npm({ workspaces: ['libs/*'] }, { 'libs/a/package.json': JSON.stringify(member) });

const SETUPTOOLS = '[build-system]\nrequires = ["setuptools>=61"]\nbuild-backend = "setuptools.build_meta"\n';
const python = (toml = '', files = {}, system = SETUPTOOLS) => ({
  'pyproject.toml': `${system}[project]\nname = "sums"\n${toml}`,
  'src/sums/__init__.py': '',
  'src/sums/core.py': '',
  'tests/test_core.py': 'import pytest',
  ...files,
});
const EDITABLE = 'pip install -e .';

test.each([
  ['npm', npm({}, { 'package-lock.json': '', '.npmrc': '' }), 'npm ci', ['package-lock.json', '.npmrc']],
  ['Yarn alone', npm({}, { 'yarn.lock': '', '.yarn/plugin.cjs': '' }), 'yarn', ['yarn.lock', '.yarn/plugin.cjs']],
  ['an installer of hooks', npm({ scripts: { prepare: 'husky' } }), 'HUSKY=0 npm ci', []],
  ['scripts that do not run', npm({ scripts: { prepare: 'tsc' } }), 'npm ci --ignore-scripts', []],
  ['a program of its own', npm({ bin: './src/index.js' }), 'npm ci', ['src/index.js']],
  ['an archive', npm({ dependencies: { a: 'file:a.tgz' } }, { 'a.tgz': '' }), 'npm ci', ['a.tgz']],
  ['patch-package', npm({ scripts: { postinstall: 'patch-package' } }, { 'patches/a': '' }), 'npm ci', ['patches/a']],
  ["pnpm's patches", npm({ pnpm: { patchedDependencies: { ms: 'p' } } }, { p: '' }), 'pnpm install', ['p']],
  ['a workspace', workspace({}), '(cd libs/a && npm ci) && npm ci', ['libs/a/package.json']],
])('the inputs of %s', async (_name, files, command, further) => {
  expect(await inputsOf(files, command)).toEqual(['package.json', ...further]);
});

test.each([
  ['an editable install', python('readme = "README.md"', { 'README.md': '', 'NEWS.md': '' }), EDITABLE, ['README.md']],
  [
    'a version in the code',
    python('dynamic = ["version"]\n[tool.setuptools.dynamic]\nversion = { attr = "sums.__version__" }'),
    'uv sync --frozen --group dev',
    ['src/sums/__init__.py'],
  ],
  [
    'requirements that include others',
    python('', { 'req/dev.txt': '-r base.txt # all\n-e .[test]', 'req/base.txt': 'a==1 \\\n --hash=sha256:0' }),
    'python3 -m venv venv && . venv/bin/activate && pip install -r req/dev.txt',
    ['req/dev.txt', 'req/base.txt'],
  ],
  [
    'Flit',
    python('', {}, SETUPTOOLS.replace('setuptools.build_meta', 'flit_core.buildapi')),
    EDITABLE,
    ['src/sums/__init__.py'],
  ],
  ['a project that is left out', python('', { 'build.py': '' }, ''), 'poetry install --no-root', []],
])('the inputs of %s', async (_name, files, command, further) => {
  expect(await inputsOf(files, command)).toEqual(['pyproject.toml', ...further]);
});

test.each([
  ['a build step', npm(), 'npm ci && npm run build'],
  ['a script', npm(), 'sh setup.sh'],
  ['a package that is named', npm(), 'npm install ./src'],
  ['an option that is not known', npm(), 'npm ci --install-links'],
  ['a variable that is not known', npm(), 'npm_config_install_links=true npm ci'],
  ['a substitution', npm(), 'echo $(cat src/index.js) > built && npm ci'],
  ['a prepare script', npm({ scripts: { prepare: 'husky && tsc' } }), 'npm ci'],
  ["a workspace package's script", workspace({ scripts: { postinstall: 'tsc' } }), 'npm ci'],
  ['a native add-on', npm({}, { 'binding.gyp': '' }), 'npm ci'],
  ['a dependency in a folder', npm({ dependencies: { a: 'file:src' } }), 'npm ci'],
  ['an override in a folder', npm({ overrides: { ms: { a: './src' } } }), 'npm ci'],
  ['injected packages', npm({}, { '.npmrc': 'inject-workspace-packages=true' }), 'pnpm install'],
  ['an install that copies the code', python(), 'pip install .'],
  ['the same with uv', python(), 'uv sync --no-editable'],
  ['the same in requirements', python('', { 'r.txt': './src' }), 'pip install -r r.txt'],
  ['requirements that include themselves', python('', { 'r.txt': '-r r.txt' }), 'pip install -r r.txt'],
  ['a setup.py with code', python('', { 'setup.py': 'setup(ext_modules=[])' }), EDITABLE],
  ['a version from git', python('', {}, SETUPTOOLS.replace('>=61', '_scm')), EDITABLE],
  ['a backend that compiles', python('', {}, '[build-system]\nbuild-backend = "maturin"\n'), EDITABLE],
  ['a build hook', python('[tool.hatch.build.hooks.custom]\n'), EDITABLE],
  ['a source in a folder', python('[tool.uv.sources]\na = { path = "a" }'), 'uv sync'],
])('the inputs of %s are not known', async (_name, files, command) => {
  expect(await inputsOf(files, command)).toBeNull();
});

test.each([
  ['npm', npm({}, { 'package-lock.json': '' })],
  ['npm with no lock file', npm()],
  ['pnpm', npm({}, { 'pnpm-lock.yaml': '' })],
  ['Yarn', npm({}, { 'yarn.lock': '' })],
  ['pip', python('[dependency-groups]\ntest = ["pytest"]')],
  ['uv', python('', { 'uv.lock': '' })],
  ['Poetry', python('', { 'poetry.lock': '' })],
])('the inputs of the set-up that is detected for %s are known', async (_name, files) => {
  const { setup } = (await detect(repoOf(files))).commands;
  expect(await inputsOf(files, setup!)).toContain(Object.keys(files)[0]);
});

test("declared inputs are joined by the command's own script, and by the files that choose tools", async () => {
  const files = npm({}, { 'setup.sh': '', 'deps/a/b': '', 'a.lock': '', '.nvmrc': '' });
  const found = await inputsOf(files, 'sh setup.sh', ['./deps/', '*.lock']);
  expect(found).toEqual(['setup.sh', 'deps/a/b', 'a.lock', '.nvmrc']);
});

test.each([
  ['src/sums/more.py', false],
  ['tests/test_more.py', false],
  ['NEWS.md', false],
  ['src/other.py', true],
  ['src/other/__init__.py', true],
  ['docs/index.md', true],
  ['src/sums/templates/a.html', true],
])('a new file %s changes the layout that an editable install sees: %s', async (path, changes) => {
  const files = Object.keys(python());
  const inputs = (await setupInputs(repoOf(python()), EDITABLE))!;
  expect(`${inputs.layoutOf([...files, path])}` !== `${inputs.layoutOf(files)}`).toBe(changes);
});

test("a module at the top changes the layout for `python -m`, which imports it before Python's own", async () => {
  const files = { 'requirements.txt': 'six', 'app.py': '' };
  const command = 'python3 -m venv .venv && .venv/bin/pip install -r requirements.txt';
  const { layoutOf } = (await setupInputs(repoOf(files), command))!;
  expect(layoutOf([...Object.keys(files), 'logging.py'])).not.toEqual(layoutOf(Object.keys(files)));
});

test.each([
  ['node_modules/gen/package.json', { postinstall: 'node gen.js' }, 'gen'],
  ['node_modules/.pnpm/a/node_modules/@shop/gen/package.json', { install: 'sh gen' }, '@shop/gen'],
  ['node_modules/esbuild/package.json', { postinstall: 'node install.js' }, null],
  ['node_modules/gen/package.json', { test: 'install' }, null],
  ['node_modules/gen/test/package.json', { postinstall: 'true' }, null],
])('%s with the scripts %j may read the project: %s', (path, scripts, name) => {
  expect(packageWithUnknownScript(path, JSON.stringify({ scripts }))).toBe(name);
});
