import type { NextAction, RunState } from '@slipway/contracts';
import { adviceLines } from '../src/follow/next';

const run_id = 'r1';

/** The advice for a stopped run whose `next` text says nothing. */
function adviceFor(state: RunState, next_action: NextAction, findings: object[] = []): string {
  const result = { status: state === 'failed' ? 'FAILED' : 'BLOCKED' };
  const run = { id: run_id, state, result, children: [], cost: { tokens: 0, usd: 3 }, next: '', next_action };
  return adviceLines({ ...run, findings }, {})
    .map(({ text }) => text)
    .join('\n');
}

test.each<[RunState, NextAction, RegExp]>([
  ['paused', { type: 'resume', run_id }, /logs r1 --full\nNext: .* resume r1$/],
  ['paused', { type: 'retry_commit', run_id }, /resume r1 --no-from\n.*\nNext: .* resume r1$/],
  ['paused', { type: 'raise_budget', run_id, usd: null }, /Next: .* resume r1 --budget 6$/],
  ['paused', { type: 'raise_token_limit', run_id: 'parent' }, /budget_tokens.*\nNext: .* resume parent$/],
  ['paused', { type: 'apply_patch', run_id }, /^Next: .* diff r1 \| git apply$/],
  ['paused', { type: 'run_next_phase', run_id, folder: 'tasks/a b' }, /^Next: .* task 'tasks\/a b'$/],
  ['needs_human_review', { type: 'commit_patches', run_id, path: 'f.json' }, /in f\.json\.\nNext: .* queue f\.json$/],
  ['needs_human_review', { type: 'guide_planner', run_id }, /resume r1 --note TEXT\nNext: .* resume r1$/],
  ['failed', { type: 'start_again', run_id, has_work: true }, /^ {2}To get the work so far: .* checkout r1\n/],
  ['failed', { type: 'start_again', run_id, has_work: false }, /^ {2}This run cannot go on/],
])('a run that is %s with %j is advised from that data', (state, action, advice) => {
  expect(adviceFor(state, action)).toMatch(advice);
});

test.each([
  [['review bug', 'review bug'], '--waive F1'],
  [['proof tests', 'review bug', 'proof tests'], '--waive F1 --waive F3'],
  [['proof tests', 'proof security', 'proof security'], '--waive F2 --waive F3'],
])('of the open findings %j, it offers %s', (kinds, flags) => {
  const findings = kinds.map((kind, index) => {
    const [source, category] = kind.split(' ');
    return { id: `F${index + 1}`, status: 'valid', source, category };
  });
  const advice = adviceFor('needs_human_review', { type: 'settle_findings', run_id, waivable: null }, findings);
  expect(advice).toContain(`resume r1 ${flags}\n`);
});
