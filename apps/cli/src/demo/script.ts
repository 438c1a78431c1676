// The demo's script. Its coder rounds each share, which loses a cent on 100 among 3, and tests only a bill that divides
// evenly.
import { type ModelRequest, failure, roleOf, type Reply, success, testFirst } from './replies';

const CODE_FILE = 'src/split.js';
const TEST_FILE = 'test/split.test.js';

const ROUNDING = 'Math.round(cents / people)';
const REMAINDER = 'cents % people';

const code = (body: string): string => `export function splitBill(cents, people) {
  if (!Number.isInteger(people) || people < 1) throw new RangeError('people must be a whole number from 1');
${body}
}
`;

const FIRST_CODE = code(`  return Array(people).fill(${ROUNDING});`);

const FIXED_CODE = code(`  const share = Math.floor(cents / people);
  const leftOver = ${REMAINDER};
  return Array.from({ length: people }, (_, person) => share + (person < leftOver ? 1 : 0));`);

const FIRST_TESTS = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { splitBill } from '../src/split.js';

test('gives everyone the same share', () => {
  assert.deepEqual(splitBill(9000, 3), [3000, 3000, 3000]);
});

test('needs somebody to pay', () => {
  assert.throws(() => splitBill(9000, 0), RangeError);
});
`;

const FIXED_TESTS = `${FIRST_TESTS}
test('the shares add up to the bill', () => {
  assert.deepEqual(splitBill(100, 3), [34, 33, 33]);
  assert.deepEqual(splitBill(200, 3), [67, 67, 66]);
});
`;

function write(request: ModelRequest, tests: string, source: string, report: object): Reply {
  return testFirst(request, { path: TEST_FILE, content: tests }, { path: CODE_FILE, content: source }, report);
}

/**
 * The number of the line that the prompt's diff adds to the code with `text` in it, or 0. The file is new, so it is all
 * added.
 */
function addedLine(prompt: string, text: string): number {
  const patch = prompt.split(/^diff --git /m).find((part) => part.startsWith(`a/${CODE_FILE} `)) ?? '';
  const added = patch.split('\n').filter((line) => /^\+(?!\+\+)/.test(line));
  return added.findIndex((line) => line.includes(text)) + 1;
}

function review({ prompt }: ModelRequest, lens: string | undefined): Reply {
  const line = addedLine(prompt, ROUNDING);
  if (line === 0 && addedLine(prompt, REMAINDER) === 0) return failure('The diff is not one that the script knows.');
  if (lens !== 'general')
    return success({ verdict: 'APPROVED', summary: 'Nothing in this arithmetic concerns this lens.' });
  if (line === 0)
    return success({ verdict: 'APPROVED', summary: 'The cents left over are shared out, and a test shows it.' });
  const finding = {
    severity: 'IMPORTANT',
    category: 'bug',
    title: 'The shares do not add up to the bill',
    detail:
      'splitBill(100, 3) gives 33 three times. Round down, hand out the cents left over, and test an uneven bill.',
    file: CODE_FILE,
    line,
  };
  return success({
    verdict: 'NEEDS_CHANGES',
    summary: 'Rounding each share loses or invents cents.',
    findings: [finding],
  });
}

function adjudicate({ prompt }: ModelRequest): Reply {
  const ruling =
    addedLine(prompt, ROUNDING) > 0
      ? { valid: true, reason: 'Three shares of 33 cents come to 99, not 100.' }
      : { valid: false, ground: 'false_positive', reason: 'The code does not round the shares.' };
  const judgments = [...prompt.matchAll(/^Finding (\S+): /gm)].map(([, id]) => ({ finding_id: id, ...ruling }));
  return success({ summary: 'Worked the example through the code.', judgments });
}

export function script(request: ModelRequest): Reply {
  const { role, lens } = roleOf(request);
  switch (role) {
    case 'coder':
      return write(request, FIRST_TESTS, FIRST_CODE, {
        summary: 'Added splitBill.',
        commit_message: 'feat: split a bill',
      });
    case 'reviewer':
      return review(request, lens);
    case 'adjudicator':
      return adjudicate(request);
    case 'fixer':
      return write(request, FIXED_TESTS, FIXED_CODE, {
        summary: 'The first people each pay one of the cents left over.',
        commit_message: 'fix: make the shares add up to the bill',
      });
    default:
      return failure(`The demo's script has no part for the role ${role}.`);
  }
}
