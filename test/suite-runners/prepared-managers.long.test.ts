// Copies of what the other real package managers leave, each with a dependency from its registry.
import { join } from 'node:path';
import { programsEnv } from '@slipway/testkit';
import { fromNpm, fromPyPi, pathWith } from '../../packages/ledger/test/suite-runners/install';
import { workersOn } from '../support/prepared';

const REACHING_PYPI = /^(PIP_\w+|UV_\w+|REQUESTS_CA_BUNDLE|PYENV_ROOT)$/;
const machine = Object.fromEntries(Object.entries(process.env).filter(([name]) => REACHING_PYPI.test(name)));

const node = (version: string) => (code: string) => ({
  '.gitignore': 'node_modules\n',
  'package.json': JSON.stringify({
    private: true,
    workspaces: ['libs/*'],
    dependencies: { semver: '7.6.3', own: version },
  }),
  'pnpm-workspace.yaml': 'packages: [libs/*]\n',
  'libs/own/package.json': '{ "name": "own", "version": "1.0.0" }',
  'libs/own/index.js': `console.log('${code}');`,
});
const python = (code: string) => ({
  'pyproject.toml': `[project]\nname = "sums"\nversion = "1"\nrequires-python = ">=3.9"\ndependencies = ["six==1.17.0"]
    scripts = { sums = "sums.core:main" }\n[build-system]\nrequires = ["poetry-core"]
    build-backend = "poetry.core.masonry.api"\n`,
  'src/sums/__init__.py': '',
  'src/sums/core.py': `import six\ndef main(): print("${code}")\n`,
});
const IN_NODE = 'node_modules/.bin/semver 1.0.0 >/dev/null && node -r own -e 0';

const npmTool = async (name: string) => join(await fromNpm([name]), '.bin');
const pythonTool = async (name: string) => join(await fromPyPi([name]), 'bin');

test.each([
  ['pnpm install --no-lockfile', () => npmTool('pnpm@10.15.0'), node('workspace:*'), IN_NODE],
  ['yarn install --no-lockfile', () => npmTool('yarn@1.22.22'), node('1.0.0'), IN_NODE],
  ['uv sync', () => pythonTool('uv==0.8.15'), python, 'uv run --no-sync sums'],
  ['poetry install', () => pythonTool('poetry==2.1.4'), python, 'poetry run sums'],
])("a copy of `%s` runs the job's own code", async (setup, install, filesWith, command) => {
  const env = { ...programsEnv(), ...machine, PATH: pathWith(await install()) };
  // The scripts that Poetry writes do not start from a folder with a space in its name.
  const { outputOf, change, traces } = await workersOn(filesWith('old'), { setup, env, jobName: 'job' });

  expect(await outputOf(command)).toBe('old');
  expect(await outputOf(command, change(filesWith('new')), { queue: 'coder' })).toBe('new');
  expect(traces.filter((text) => text.includes('from nothing'))).toEqual([]);
});
