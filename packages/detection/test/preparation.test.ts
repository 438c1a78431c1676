// What CI does before its tests, which they need here too.
import { spawnSync } from 'node:child_process';
import { commandsOf, detectIn, scripts, workflow } from './repo';

const PYTHON = { 'setup.py': '', 'tests/test_a.py': '' };
const PYTEST = '.venv/bin/python -B -m pytest';
const ACTIVATE = '. .venv/bin/activate && ';

test.each([
  [
    'tox.ini',
    {
      'tox.ini': [
        '[tox]\nenvlist = py,style',
        '[testenv]\nsetenv =\n  SLOW = 1\n  LABEL=a b\n  OUT = {envtmpdir}\ncommands = pytest',
        '[testenv:style]\ncommands = flake8',
      ].join('\n'),
    },
  ],
  [
    'tox.toml',
    {
      'tox.toml': [
        'env_list = ["py", "style"]',
        '[env_run_base]\nset_env = { SLOW = "1", LABEL = "a b", OUT = "{env_tmp_dir}" }\ncommands = [["pytest"]]',
        '[env.style]\ncommands = [["flake8"]]',
      ].join('\n'),
    },
  ],
])('the tests, and only they, get the variables of %s', async (_name, files) => {
  const { verify, checks } = await commandsOf({ ...PYTHON, ...files, ...workflow(['tox']) });
  expect([verify, checks]).toEqual([`SLOW=1 LABEL='a b' ${PYTEST}`, { lint: `${ACTIVATE}tox -e style` }]);
});

test.each([
  ['a generator', 'tools/generate-locales.sh', 'msgfmt a.po', true],
  ['no generator that needs CI’s packages', 'tools/generate-locales.sh', 'python make_locales.py', false],
  ['no generator that downloads', 'tools/generate-locales.sh', 'curl -O a.test/b\nmsgfmt a.po', false],
  ['no generator with a program that is not known', 'tools/generate-docs.sh', 's3cmd put a.html s3://b/', false],
  ['no other script', 'tools/general-upkeep.sh', 'msgfmt a.po', false],
])('%s runs before the tests', async (_name, file, text, runs) => {
  const { verify } = await commandsOf({ ...PYTHON, [file]: `#!/bin/sh\n${text}`, ...workflow([file, 'pytest']) });
  expect(verify).toBe(runs ? `{ ${file} || test $? = 127; } && ${PYTEST}` : PYTEST);
});

test.each([
  ['passes', 0, 'tested\n'],
  ['lacks its program', 127, 'tested\n'],
  ['fails', 1, ''],
])('where the generator %s', async (_name, status, output) => {
  const files = { ...PYTHON, 'tools/gen.sh': 'msgfmt a.po', ...workflow(['tools/gen.sh', 'pytest']) };
  const { verify } = await commandsOf(files);
  const line = verify.replace('bash tools/gen.sh', `(exit ${status})`).replace(PYTEST, 'echo tested');
  expect(spawnSync('sh', ['-c', line], { encoding: 'utf8' }).stdout).toBe(output);
});

test('a generator with no `#!` is run by Bash, as in CI', async () => {
  const files = { ...PYTHON, 'tools/gen.sh': 'msgfmt -o a{.mo,.po}', ...workflow(['tools/gen.sh', 'pytest']) };
  expect((await commandsOf(files)).verify).toBe(`{ bash tools/gen.sh || test $? = 127; } && ${PYTEST}`);
});

test('a build with a hook of the repository’s own is made once for a list of type checks', async () => {
  const files = scripts({
    build: 'tsup',
    postbuild: 'node stubs.js',
    test: 'jest',
    types: 'npm run types:esm && npm run types:cjs',
    'types:esm': 'tsc -p esm',
    'types:cjs': 'tsc -p cjs',
  });
  const { verify, checks } = await commandsOf({
    ...files,
    ...workflow(['npm run build', 'npm test', 'npm run types']),
  });
  expect([verify, checks]).toEqual(['npm run build && npm test', { types: 'npm run build && npm run types' }]);
});

test('the examples in Sphinx’s pages are a further suite, and never the tests', async () => {
  const doctest = 'sphinx-build -b doctest docs out';
  const { commands, ciNotRun } = await detectIn({ ...PYTHON, ...workflow([doctest]) });
  expect([commands.verify, Object.values(commands.checks), ciNotRun]).toEqual([PYTEST, [ACTIVATE + doctest], []]);
  expect(commands.setup).toMatch(/ pytest sphinx$/);
});
