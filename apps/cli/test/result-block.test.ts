import { BadInput } from '@slipway/contracts';
import fc from 'fast-check';
import { formatResultBlock, parseResultBlock } from '../src/follow/result-block';

const SHA = 'ab12'.repeat(10);
const TESTS = { command: 'npm test', result: 'passed', summary: '3 passed' };
const SUCCESS = {
  status: 'SUCCESS',
  input_identity: { kind: 'instruction', sha256_12: '0123456789ab' },
  branch: 'fix/names',
  delivery: `local-commit:${SHA}`,
  delivered_ref: SHA,
  review_verdict: 'APPROVED',
  test_verified_ref: SHA,
  test_evidence: TESTS,
  tasks_completed: '1/1',
  changed_files: ['é b.js'],
  commands_run: [TESTS],
  residual_risks: [],
  clean_worktree: true,
};
const BLOCK = `---SS-RESULT---
status: SUCCESS
input_identity: {"kind":"instruction","sha256_12":"0123456789ab"}
branch: fix/names
delivery: local-commit:${SHA}
delivered_ref: ${SHA}
review_verdict: APPROVED
test_verified_ref: ${SHA}
test_evidence: {"command":"npm test","result":"passed","summary":"3 passed"}
tasks_completed: 1/1
changed_files: ["é b.js"]
commands_run: [{"command":"npm test","result":"passed","summary":"3 passed"}]
residual_risks: []
clean_worktree: true
---END-SS-RESULT---`;

test('a block has its fields in order, and a blocker only without SUCCESS', () => {
  expect(formatResultBlock({ ...SUCCESS, blocker: 'stale' })).toBe(BLOCK);
  expect(formatResultBlock({ ...SUCCESS, status: 'BLOCKED', blocker: 'Tests\nfail' })).toContain(
    '\nblocker: Tests fail\n---END',
  );
});

test('a block is read from other output, with any line ends', () => {
  expect(parseResultBlock(`noise\n${BLOCK}\n`.replaceAll('\n', '\r\n'))).toEqual(SUCCESS);
});

test('no text adds a line, a marker or a control character', () => {
  const pieces = fc.constantFrom(
    BLOCK,
    '---SS-RESULT---',
    'END-',
    'SS-RESULT',
    '-',
    '\\',
    '\n',
    '\r',
    '\u2028',
    '\x85',
    '\x1b',
    '"',
  );
  const text = fc.string({ unit: fc.oneof(pieces, fc.string({ unit: 'binary', maxLength: 2 })) });
  fc.assert(
    fc.property(text, (words) => {
      const lists = { changed_files: [words], residual_risks: [words], commands_run: [{ ...TESTS, summary: words }] };
      const block = formatResultBlock({ ...SUCCESS, ...lists, status: 'FAILED', branch: words, blocker: words });
      expect(block.split(/[\p{Cc}\u2028\u2029]/u)).toHaveLength(16);
      expect(block.split('---SS-RESULT---')).toHaveLength(2);
      expect(block.split('---END-SS-RESULT---')).toHaveLength(2);
      expect(parseResultBlock(block)).toMatchObject({ ...lists, status: 'FAILED' });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['no whole result block', BLOCK.slice(0, -5)],
  ['more than one', `${BLOCK}\n${BLOCK}`],
  ['gives status twice', BLOCK.replace('branch:', 'status: FAILED\nbranch:')],
  ['lacks a valid delivered_ref', BLOCK.replace(`delivered_ref: ${SHA}`, 'delivered_ref: ABC')],
  ['residual_risks is not JSON', BLOCK.replace('risks: []', 'risks: [')],
])('refuses: %s', (message, text) => {
  expect(() => parseResultBlock(text)).toThrow(BadInput);
  expect(() => parseResultBlock(text)).toThrow(message);
});
