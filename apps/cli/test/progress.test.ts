import { ROLES } from '@slipway/contracts';
import fc from 'fast-check';
import { excerpt } from '../src/follow/excerpt';
import { Progress, traceLines } from '../src/follow/progress';
import { printable } from '../src/output';

const SHA = 'ab12'.repeat(10);
const JOB = { job_id: 'j1', label: 'code (task 1)' };
const FINDING = { id: 'F1', severity: 'IMPORTANT', category: 'bug', title: 'Loses a cent', file: 'a.js', line: 3 };

function linesOf(...events) {
  const progress = new Progress();
  return events.flatMap(([name, data]) => progress.lines({ name, data })).map(({ text }) => text);
}

test(
  'a failed gate shows the notes of its failed checks, ' +
    'and the job’s end shows the passed gates and the cost so far',
  () => {
    const checks = [
      { item: 'a.js', ok: true, note: 'claimed' },
      { item: 'b.js', ok: false, note: 'changed, but not claimed' },
    ];
    expect(
      linesOf(
        ['job.completed', { job_id: 'j0', label: 'plan', usage: { tokens: 1000, usd: 0.25 } }],
        ['gate.passed', { ...JOB, gate: 'no_secrets', checks: [] }],
        ['gate.passed', { ...JOB, gate: 'diff_matches_claims', checks: [] }],
        ['gate.failed', { ...JOB, gate: 'diff_matches_claims', checks }],
        ['job.completed', { ...JOB, usage: { tokens: 500, usd: 0.5 } }],
      ),
    ).toEqual([
      'plan: cost so far $0.25, 1,000 tokens',
      'code (task 1): gate diff_matches_claims failed',
      '  b.js: changed, but not claimed',
      'code (task 1): gates passed: no_secrets; cost so far $0.75, 1,500 tokens',
    ]);
  },
);

test('verification, findings and judgments', () => {
  const commands = [
    { command: 'npm test', result: 'failed', summary: '1 failed', output: 'not ok 1\n\n', fails_at_base: true },
  ];
  const judgment = { finding_id: 'F1', valid: false, ground: 'out_of_scope', reason: 'Not asked for.' };
  expect(
    linesOf(
      ['verification.completed', { commit: SHA, passed: false, commands, findings: [] }],
      ['review.completed', { commit: SHA, verdict: 'NEEDS_CHANGES', findings: [FINDING] }],
      ['finding.judged', { judgment, title: FINDING.title, upheld: false }],
      ['finding.judged', { judgment, title: FINDING.title, upheld: true }],
    ),
  ).toEqual([
    'Verification failed on ab12ab12ab',
    '  npm test: failed (1 failed); it fails on the base too',
    '    | not ok 1',
    'Review of ab12ab12ab: NEEDS_CHANGES',
    '  F1 IMPORTANT bug: Loses a cent (a.js:3)',
    'Finding F1 dismissed (out_of_scope): Loses a cent. Not asked for.',
    'Finding F1 upheld, since only you can change the scope: Loses a cent. Not asked for.',
  ]);
});

test('tasks are counted, and each commit that is judged is one round', () => {
  const tasks = ['1', '2', '3'].map((id) => ({ id, title: `No. ${id}`, depends_on: [], done: id === '1' }));
  const queued = (kind, sha) => ['job.queued', { ...JOB, kind, at: { sha } }];
  expect(
    linesOf(
      ['plan.created', { source: 'input', plan: { title: 'Three', tasks } }],
      ['task.completed', { task_id: '3', title: 'No. 3', commit: { sha: SHA } }],
      queued('verify', SHA),
      queued('review', SHA),
      queued('review', 'cd34'.repeat(10)),
    ).slice(4),
  ).toEqual([
    'Task 3 done (2 of 3), at ab12ab12ab: No. 3',
    'Round 1: checking ab12ab12ab',
    'Round 2: checking cd34cd34cd',
  ]);
});

test('the cost so far is that of a parent and all its children', () => {
  const parent = new Progress();
  const spend = (progress) =>
    progress.lines({ name: 'job.completed', data: { ...JOB, usage: { tokens: 1, usd: 1 } } })[0].text;
  expect([parent, parent.ofChild(), parent.ofChild()].map(spend).at(-1)).toContain('$3.00, 3 tokens');
});

const PASSES = 'ok 1 - adds\n'.repeat(20);
test.each([
  [
    `${PASSES}not ok 2 - sub\n  ---\n  duration_ms: 1\n  error: 8 == 2\n  ...\n1..2`,
    ['not ok 2 - sub', 'error: 8 == 2'],
  ],
  [`${PASSES}FAIL a.test.js\n  Expected: 2\n    at f (a.js:1:1)`, ['FAIL a.test.js', 'Expected: 2']],
  [`${PASSES}a.ts(1,1): error TS2304: No x.`, ['a.ts(1,1): error TS2304: No x.']],
  [`${PASSES}It broke`, [...Array(9).fill('ok 1 - adds'), 'It broke']],
])("a failed command's excerpt shows the fault: %#", (output, lines) => {
  expect(excerpt(output)).toEqual(lines);
});

test('the agents are named at the start, and again only if they change', () => {
  const agents = Object.fromEntries(ROLES.map((role) => [role, { use: 'pi', model: 'a/b' }]));
  const changed = { ...agents, planner: { use: 'claude' } };
  expect(
    linesOf(
      ['run.created', { settings: { agents }, workflow: { steps: ['code', 'accept', 'deliver'] } }],
      ['run.resumed', { settings: { agents } }],
      ['run.resumed', { settings: { agents: changed } }],
    ),
  ).toEqual(['Agent: pi with a/b', 'Resumed', 'Resumed', 'Agent: pi with a/b; planner: claude with its default model']);
});

test('bookkeeping has no line', () => {
  expect(
    linesOf(
      ['run.transitioned', { from: 'pending', to: 'coding' }],
      ['job.queued', { ...JOB, kind: 'survey' }],
      ['job.completed', { ...JOB, usage: { tokens: 0, usd: 0 } }],
    ),
  ).toEqual([]);
  expect(traceLines({ ...JOB, kind: 'prompt', text: 'Prompt' })).toEqual([]);
});

test('an agent’s text adds no line, and never controls the terminal', () => {
  const pieces = fc.constantFrom('\x1b[2J', '\x1b]0;', '\x07', '\x9b', '\r', '\n', '\b', '\u202e', 'é');
  fc.assert(
    fc.property(fc.string({ unit: fc.oneof(pieces, fc.string({ unit: 'binary', maxLength: 2 })) }), (text) => {
      const findings = [{ ...FINDING, title: text, file: text }];
      const lines = [
        ...linesOf(
          ['review.completed', { commit: SHA, verdict: 'APPROVED', findings }],
          ['task.started', { task_id: text, title: text }],
        ),
        ...traceLines({ label: text, kind: 'tool', text }).map((line) => line.text),
      ];
      expect(lines.map(printable).join('')).not.toMatch(/[\p{Cc}\u202e]/u);
      expect(printable(text)).not.toMatch(/(?![\t\n])[\p{Cc}\u202e]/u);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('the cost so far shows the cached tokens', () => {
  const completed = ['job.completed', { ...JOB, usage: { tokens: 1000, cached_tokens: 800, usd: 0.25 } }];
  expect(linesOf(completed, completed).at(-1)).toBe('code (task 1): cost so far $0.50, 2,000 tokens (1,600 cached)');
});

test('a revision names what it acts on, and a check what it has posted', () => {
  const pull = { comments: [{}, {}], checks: [{ name: 'lint' }], behind: { commit: SHA, conflicts: true } };
  expect(
    linesOf(
      ['run.inspected', { taken_up: { branch: 'feat/total', commit: { sha: SHA } }, pull }],
      ['delivery.abandoned', { reason: 'It was closed.' }],
      ['check.posted', { commit: SHA, passed: false }],
    ),
  ).toEqual([
    'Taking up feat/total at ab12ab12ab',
    '  2 comments to answer',
    '  Failed check: lint',
    '  It conflicts with its base, at ab12ab12ab',
    'The revision is not pushed: It was closed.',
    'The forge shows ab12ab12ab as failed',
  ]);
});
