// A copy of a real editable install, made by the set-up that Slipway detects.
import { detect } from '../../packages/detection/src/index';
import { workersOn } from '../support/prepared';

const FILES = {
  'pyproject.toml': '[project]\nname = "sums"\nversion = "1"\nscripts = { sums = "sums.core:main" }\n',
  'sums/__init__.py': '',
  'sums/core.py': 'def main(): print("old")\n',
};
const REACHING_PYPI = /^(PIP_\w+|REQUESTS_CA_BUNDLE|PYENV_ROOT)$/;

test("an editable install in a copy runs the job's own code", async () => {
  const { commands } = await detect({ files: Object.keys(FILES), read: async (path) => FILES[path] ?? null });
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => REACHING_PYPI.test(name)));
  const { outputOf, change, setUps } = await workersOn(FILES, { setup: commands.setup!, env });
  // From another folder, or Python would find the package without the install.
  const command = 'bin="$PWD/.venv/bin" && cd / && "$bin/sums"';

  expect(await outputOf(command)).toBe('old');
  expect(await outputOf(command, change({ 'sums/core.py': 'def main(): print("new")\n' }))).toBe('new');
  expect(setUps()).toBe(1);
});
