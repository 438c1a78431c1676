import type { Detector } from './types';

const REQUIREMENTS =
  /^(requirements([-_](dev|tests?))?|(dev|test)[-_]requirements|requirements\/(base|dev|tests?))\.txt$/;
const TEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test|tests)\.py$/;

// The virtual environment gets its own .gitignore, so it is not committed even if the repository does not ignore it.
const NEW_ENVIRONMENT = "python3 -m venv .venv && echo '*' > .venv/.gitignore";

/** The names under one table of pyproject.toml that by custom hold what the tests need. */
function testGroups(pyproject: string, table: string): string[] {
  const section = pyproject.split(/^(?=\[)/m).find((part) => part.startsWith(`[${table}]`)) ?? '';
  return ['dev', 'test', 'tests', 'testing'].filter((name) => new RegExp(`^"?${name}"?\\s*=`, 'm').test(section));
}

export const detectPython: Detector = async ({ files, read }) => {
  const requirements = files.filter((file) => REQUIREMENTS.test(file));
  if (requirements.length === 0 && !files.includes('pyproject.toml') && !files.includes('setup.py')) return null;
  const pyproject = (files.includes('pyproject.toml') ? await read('pyproject.toml') : null) ?? '';
  const extras = testGroups(pyproject, 'project.optional-dependencies');
  const groups = testGroups(pyproject, 'dependency-groups');
  const hasTests = files.some((file) => TEST_FILE.test(file));
  const verify = (python: string, pytest: boolean): string | null =>
    hasTests ? `${python} -B -m ${pytest ? 'pytest' : 'unittest discover'}` : null;
  const namesPytest = pyproject.includes('pytest');

  if (files.includes('uv.lock')) {
    const options = [...extras.map((name) => `--extra ${name}`), ...groups.map((name) => `--group ${name}`)];
    const python = `uv run --no-sync ${namesPytest ? '' : '--with pytest '}python`;
    // `--frozen` silently accepts a stale lock file, so `--locked` runs as a check. Unlike the set-up, a check that
    // already fails at the base is not held against the change.
    const checks = { lock: 'uv lock --locked' };
    const setup = ['uv sync --frozen', ...options].join(' ');
    return { setup, verify: verify(python, true), checks, prefix: 'uv run --no-sync ' };
  }
  if (files.includes('poetry.lock')) {
    const setup = ['poetry install --no-interaction', ...extras.map((name) => `--extras ${name}`)].join(' ');
    return { setup, verify: verify('poetry run python', namesPytest), prefix: 'poetry run ' };
  }

  const isPackage = files.includes('setup.py') || /^\[(project|build-system)\]/m.test(pyproject);
  const wanted = [
    ...requirements.map((file) => `-r ${file}`),
    ...(isPackage ? [extras.length > 0 ? `-e '.[${extras.join(',')}]'` : '-e .'] : []),
    'pytest',
  ];
  return {
    setup: `${NEW_ENVIRONMENT} && .venv/bin/pip install -q ${wanted.join(' ')}`,
    verify: verify('.venv/bin/python', true),
    prefix: '. .venv/bin/activate && ',
  };
};
