// Two small libraries with the dependencies that such a library usually has, and a change to each.

export interface Library {
  name: string;
  files: Record<string, string>;
  /** Writes the lock file, before the first commit. */
  lock?: string;
  /** What a person would type. Slipway detects its own set-up. */
  install: string;
  test: string;
  change: Record<string, string>;
}

const JS_CODE = "exports.add = (a, b) => a + b;\nexports.duration = require('ms');\n";
const jsTest = (name: string, expected: number): string =>
  `it('${name}', () => require('node:assert').equal(require('../src/index.js').${name}(5, 3), ${expected}));\n`;

export const NPM_LIBRARY: Library = {
  name: 'an npm package',
  files: {
    '.gitignore': 'node_modules\n',
    'package.json': JSON.stringify({
      name: 'sums',
      version: '1.0.0',
      scripts: { test: 'mocha' },
      dependencies: { debug: '4.4.0', ms: '2.1.3' },
      devDependencies: { c8: '10.1.3', eslint: '9.17.0', mocha: '11.0.1', prettier: '3.4.2', typescript: '5.7.2' },
    }),
    'src/index.js': JS_CODE,
    'test/add.js': jsTest('add', 8),
  },
  lock: 'npm install --package-lock-only',
  install: 'npm ci',
  test: 'npm test',
  change: {
    'src/index.js': `${JS_CODE}exports.subtract = (a, b) => a - b;\n`,
    'test/subtract.js': jsTest('subtract', 2),
  },
};

const PYTHON_CODE = 'import click\nimport requests\n\n\ndef add(a, b):\n    return a + b\n';
const pythonTest = (name: string, expected: number): string =>
  `from sums import core\n\n\ndef test_${name}():\n    assert core.${name}(5, 3) == ${expected}\n`;

export const PYTHON_LIBRARY: Library = {
  name: 'a Python package',
  files: {
    '.gitignore': '.venv\n__pycache__\n*.egg-info\n',
    'pyproject.toml': `[build-system]
requires = ["setuptools"]
build-backend = "setuptools.build_meta"

[project]
name = "sums"
version = "1.0.0"
dependencies = ["click==8.1.8", "requests==2.32.3"]

[project.optional-dependencies]
test = ["pytest==8.3.4", "pytest-cov==6.0.0"]
`,
    'src/sums/__init__.py': '',
    'src/sums/core.py': PYTHON_CODE,
    'tests/test_add.py': pythonTest('add', 8),
  },
  install: "python3 -m venv .venv && .venv/bin/pip install -q -e '.[test]'",
  test: '.venv/bin/python -B -m pytest',
  change: {
    'src/sums/core.py': `${PYTHON_CODE}\n\ndef subtract(a, b):\n    return a - b\n`,
    'tests/test_subtract.py': pythonTest('subtract', 2),
  },
};
