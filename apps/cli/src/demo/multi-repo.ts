// The demo over several repositories: a library, and two programs that import it from beside them.
import { type ModelRequest, failure, roleOf, type Reply, success, testFirst } from './replies';
import type { Demo } from './sample';

const testOf = (
  name: string,
  file: string,
  title: string,
  check: string,
): string => `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ${name} } from '../src/${file}.js';

test('${title}', () => {
  assert.equal(${check});
});
`;

const IMPORT = "import { formatCents } from '../../money/src/format.js';\n\n";

const PARTS = [
  {
    repo: 'money',
    file: 'format',
    name: 'formatCents',
    title: 'Format cents as dollars',
    description: 'Export formatCents(cents) from src/format.js, always with two decimals, and test it.',
    code: 'export const formatCents = (cents) => `$${(cents / 100).toFixed(2)}`;\n',
    check: "formatCents(1250), '$12.50'",
    needs: [],
  },
  {
    repo: 'menu',
    file: 'dish',
    name: 'dishLine',
    title: 'Show the price of a dish',
    description: 'Export dishLine(name, cents) from src/dish.js, with the price from the library, and test it.',
    code: `${IMPORT}export const dishLine = (name, cents) => \`\${name} \${formatCents(cents)}\`;\n`,
    check: "dishLine('Soup', 700), 'Soup $7.00'",
    needs: ['money'],
  },
  {
    repo: 'till',
    file: 'total',
    name: 'totalLine',
    title: 'Show the total of a receipt',
    description: 'Export totalLine(prices) from src/total.js, with the sum formatted by the library, and test it.',
    code:
      `${IMPORT}export const totalLine = (prices) => ` +
      '`Total ${formatCents(prices.reduce((sum, cents) => sum + cents, 0))}`;\n',
    check: "totalLine([700, 1250]), 'Total $19.50'",
    needs: ['money'],
  },
];

const PLAN = {
  summary: 'The library gets the function first, and then both programs use it.',
  title: 'Show prices in dollars',
  design:
    'money exports formatCents(cents) from src/format.js: 1250 gives "$12.50". menu and till import it from ../money.',
  tasks: PARTS.map(({ repo, file, title, description, needs }) => ({
    ...{ id: repo, repo, title, description },
    depends_on: needs,
    files: [`src/${file}.js`, `test/${file}.test.js`],
  })),
};

function code(request: ModelRequest): Reply {
  // A consumer's prompt may quote its provider's task.
  const part = PARTS.findLast(({ description }) => request.prompt.includes(description));
  if (!part) return failure('The task is not one that the script knows.');
  const { name, file, title, check } = part;
  const tests = { path: `test/${file}.test.js`, content: testOf(name, file, title.toLowerCase(), check) };
  const report = { summary: `Added ${name} in src/${file}.js.`, commit_message: `feat: ${title.toLowerCase()}` };
  return testFirst(request, tests, { path: `src/${file}.js`, content: part.code }, report);
}

function review({ prompt }: ModelRequest): Reply {
  const part = PARTS.find(({ name }) => prompt.includes(`+export const ${name} `));
  if (!part) return failure('The diff is not one that the script knows.');
  return success({ verdict: 'APPROVED', summary: `${part.name} keeps to the contract, and a test shows it.` });
}

function script(request: ModelRequest): Reply {
  const { role } = roleOf(request);
  if (role === 'planner') return success(PLAN);
  if (role === 'coder') return code(request);
  return role === 'reviewer' ? review(request) : failure(`The demo's script has no part for the role ${role}.`);
}

export const MULTI_REPO_DEMO: Demo = {
  instruction: 'Show prices in dollars on the menu and at the till, formatted by the money library',
  watchFor:
    'menu and till are tested against the new commit of money, and nothing is delivered until all three are ready.',
  repos: {
    money: { 'README.md': '# Money\n\nA library for amounts in whole cents.\n' },
    menu: { 'README.md': '# Menu\n\nPrints the menu. It imports the library from ../money.\n' },
    till: { 'README.md': '# Till\n\nPrints receipts. It imports the library from ../money.\n' },
  },
  script,
};
