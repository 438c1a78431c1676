import { join } from 'node:path';
import js from '@eslint/js';
import stylistic from '@stylistic/eslint-plugin';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import ts from 'typescript-eslint';

const apps = ['coordinator', 'planner', 'coder', 'reviewer', 'delivery', 'cli'];

const bans = {
  apps: { group: apps.map((app) => `@slipway/${app}`), message: 'Only the embedded stack imports an app.' },
  nats: { group: ['nats'], message: 'Only @slipway/bus talks to NATS.' },
  git: { group: ['simple-git'], message: 'Only @slipway/git runs git.' },
  database: { group: ['@prisma/*'], message: 'Only the coordinator has a database.' },
  testkit: { group: ['@slipway/testkit'], message: 'The test kit is for tests.' },
  inside: { regex: '(^@slipway/[^/]+/)|(^(\\.\\./)+([^/]+/)*src/)', message: "Import another package's public entry." },
};

/** The import rules for some files: every ban but those `allowed`, and any `extra` ones. */
function imports(files, { allowed = [], extra = [] } = {}) {
  const patterns = Object.entries(bans).flatMap(([name, ban]) => (allowed.includes(name) ? [] : [ban]));
  return { files, rules: { 'no-restricted-imports': ['error', { patterns: [...patterns, ...extra] }] } };
}

/** For each folder of the state machine, what else of its package it may import. */
const workflowLayers = {
  engine: [],
  submission: ['engine'],
  'task-folder': ['engine'],
  change: ['engine', 'task-folder'],
  parent: ['engine', 'change'],
  repositories: ['engine', 'change', 'parent'],
  queue: ['engine', 'change', 'parent'],
  'pull-request': ['engine', 'change', 'submission'],
  stored: ['engine', 'task-folder', 'change', 'parent', 'repositories', 'queue', 'run.ts'],
};

const workflowSource = join(import.meta.dirname, 'packages/workflow/src');
const workflowZones = Object.entries(workflowLayers).map(([folder, allowed]) => ({
  target: join(workflowSource, folder),
  from: workflowSource,
  except: [folder, ...allowed],
  message: `Of this package, ${folder} may import only ${['itself', ...allowed].join(', ')}.`,
}));

export default defineConfig(
  { ignores: ['**/dist', '**/generated', '**/.turbo', 'test/released/v*'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    plugins: { 'import-x': importX, '@stylistic': stylistic },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx', '.js'] })],
      'import-x/ignore': ['/node_modules/', '/generated/'],
    },
    rules: {
      'import-x/no-cycle': ['error', { includeTypes: true }],
      // Prettier leaves long comments and strings as they are.
      '@stylistic/max-len': ['error', { code: 120, ignoreRegExpLiterals: true }],
    },
  },
  {
    files: ['{apps,packages}/*/src/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-console': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'no-restricted-syntax': [
        'error',
        {
          // A constructor that Nest fills has a decorator on each parameter, and nobody calls it by hand.
          selector: ':function[params.length>4]:not([params.0.decorators.length>0])',
          message: 'More than four parameters become one named type.',
        },
      ],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ['**/test/**'], languageOptions: { globals: globals.jest } },
  // CommonJS that is imported as text, and runs in a repository's own Node.
  {
    files: ['**/*.es'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  imports(['{apps,packages}/*/src/**']),
  imports(['packages/bus/src/**'], { allowed: ['nats'] }),
  imports(['packages/git/src/**'], { allowed: ['git'] }),
  imports(['apps/cli/src/stack/**'], { allowed: ['apps'] }),
  imports(['apps/coordinator/src/**'], {
    allowed: ['database'],
    extra: [
      {
        group: ['@slipway/git', '@slipway/sandbox', '@slipway/agents', 'execa'],
        message: 'The coordinator never runs git or an agent.',
      },
    ],
  }),
  imports(['apps/dashboard/src/**'], {
    extra: [
      { group: ['node:*', '@slipway/*', '!@slipway/contracts'], message: 'The dashboard knows only the public API.' },
    ],
  }),
  imports(['packages/contracts/src/**'], {
    extra: [{ group: ['@slipway/*'], message: 'Contracts depend on nothing of ours.' }],
  }),
  imports(['packages/workflow/src/**'], {
    extra: [
      {
        group: ['node:*', '!node:crypto', '!node:util', '@slipway/*', '!@slipway/contracts'],
        message: 'The state machine does no I/O.',
      },
    ],
  }),
  {
    files: ['packages/workflow/src/**'],
    rules: { 'import-x/no-restricted-paths': ['error', { zones: workflowZones }] },
  },
);
