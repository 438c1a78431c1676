// A copy of a real editable install, made by the set-up that Slipway detects.
import { detect } from '../../packages/detection/src/index';
import { workersOn } from '../support/prepared';

const FILES = {
  'pyproject.toml': '[project]\nname = "sums"\nversion = "1"\nscripts = { sums = "sums.core:main" }\n',
  'sums/__init__.py': '',
  'sums/core.py': 'def main(): print("old")\n',
};
const REACHING_PYPI = /^(PIP_\w+|REQUESTS_CA_BUNDLE|PYENV_ROOT)$/;

async function withDetectedSetUp(files: Record<string, string>) {
  const { commands } = await detect({ files: Object.keys(files), read: async (path) => files[path] ?? null });
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => REACHING_PYPI.test(name)));
  return workersOn(files, { setup: commands.setup!, env });
}

test('a package whose wheel holds scripts is installed', async () => {
  const { outputOf } = await withDetectedSetUp({ ...FILES, 'requirements.txt': 'docutils==0.20.1\n' });
  expect(await outputOf('.venv/bin/python .venv/bin/rst2html.py --version')).toContain('Docutils 0.20.1');
});

test("an editable install in a copy runs the job's own code", async () => {
  const { outputOf, change, setUps } = await withDetectedSetUp(FILES);
  // From another folder, or Python would find the package without the install.
  const command = 'bin="$PWD/.venv/bin" && cd / && "$bin/sums"';

  expect(await outputOf(command)).toBe('old');
  expect(await outputOf(command, change({ 'sums/core.py': 'def main(): print("new")\n' }))).toBe('new');
  expect(setUps()).toBe(1);
});
