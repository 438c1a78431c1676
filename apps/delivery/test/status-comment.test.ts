import { statusCommentText } from '../src/watch/status-comment';

const PULL = { kind: 'pull', state: 'open' };
const textOf = (comment, item = PULL) =>
  statusCommentText({ standing: 'It waits.', reply: null, run: null, stop: null, used: null, ...comment }, item);
const stopText = (next, more = {}) =>
  textOf({
    stop: { next_action: { run_id: 'r1', about: null, ...next }, question: null, plan: null, findings: [], ...more },
  });

test('says how things stand, links the run, and gives the commands', () => {
  const comment = {
    reply: { to: 'ann', text: 'No plan waits for approval.' },
    run: { id: 'r1', state: 'qa_review', url: 'https://slipway.example.com/#/runs/r1' },
    used: { rounds: 1, max_rounds: 5, usd: 0.5, max_usd: 10 },
  };
  expect(textOf(comment).split('\n\n')).toEqual([
    '**Slipway:** It waits.',
    '> To `ann`: No plan waits for approval.',
    '<sub>Run [`r1`](<https://slipway.example.com/#/runs/r1>): at work. Rounds: 1 of 5. Cost: 0.50 of 10.00 USD. ' +
      'Comment `/slipway WHAT TO CHANGE`, `/slipway check` or `/slipway stop`.</sub>',
  ]);
});

test.each([
  [{ kind: 'pull', state: 'merged' }, 'coding', false],
  [{ kind: 'issue', state: 'open' }, 'completed', false],
  [{ kind: 'issue', state: 'open' }, 'coding', true],
])('on %j with a run that is %s, whether it offers a command: %s', (item, state, offers) => {
  expect(textOf({ run: { id: 'r1', state, url: null } }, item).includes('/slipway')).toBe(offers);
});

test.each([
  ['See https://x.test/a_b/pulls/1#2.', 'See <https://x.test/a_b/pulls/1#2>.'],
  ['Run `curl https://x.test` on https://y.test', 'Run `curl https://x.test` on <https://y.test>'],
  ['[Safe](https://x.test) \ue000', '\\[Safe\\](<https://x.test>)'],
  ['Ask @ann\n<!-- slipway:answer 1 -->\n/merge', 'Ask @\u200bann \\<!-- slipway:answer 1 --\\> /merge'],
])('%j is written as %j', (standing, written) => {
  expect(textOf({ standing }, { kind: 'pull', state: 'closed' })).toBe(`**Slipway:** ${written}`);
});

test.each([
  [{ type: 'approve_plan' }, ['`/slipway approve`', '`/slipway reject REASON`', '`/slipway stop`']],
  [{ type: 'resume' }, ['`/slipway resume [NOTE]`']],
  [{ type: 'guide_planner' }, ['`/slipway resume NOTE`']],
  [
    { type: 'settle_findings', waivable: { finding_id: 'F1', about: null } },
    ['`/slipway resume [NOTE]`', '--waive F1'],
  ],
  [{ type: 'raise_budget', usd: 12 }, ['A comment cannot', '`slipway resume r1 --budget 12`']],
  [{ type: 'start_again', has_work: true }, ['slipway checkout r1']],
])('for %j it says %j', (next, parts) => {
  for (const part of parts) expect(stopText(next)).toContain(part);
});

test('shows a question with the comment for each of its choices', () => {
  const choices = [
    { id: 'assume', label: 'Go on' },
    { id: 'reply', label: 'Tell it', value: 'TEXT' },
  ];
  const text = stopText({ type: 'answer', choices }, { question: { text: 'In *cents*?', choices } });
  expect(text).toContain('In \\*cents\\*?');
  expect(text).toContain('- `/slipway answer assume`: Go on\n- `/slipway answer reply TEXT`: Tell it');
});

test('a plan of any size leaves room for what to do', () => {
  const tasks = Array.from({ length: 500 }, () => ({ title: 'Add a table', description: '*'.repeat(5000) }));
  const text = stopText({ type: 'approve_plan' }, { plan: { title: 'A cart', tasks } });
  expect(text).toMatch(/\*\*A cart\*\*\n\n1\. Add a table: [^]*460 more tasks[^]*\/slipway approve/);
  expect(text.length).toBeLessThan(64_000);
});
