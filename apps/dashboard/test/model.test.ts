import fc from 'fast-check';
import { jobsOf, lanesOf } from '../src/model/jobs';
import { layersOf } from '../src/model/layers';
import { roundsOf } from '../src/model/rounds';
import { timeAxis } from '../src/model/time-axis';
import { age, cost, fullCost, repoName, webUrl } from '../src/model/words';

const events = (...list) =>
  list.map(([name, data], index) => ({ name, data, time: new Date(index * 1000).toISOString() }));

test.each([
  ['https://example.com/pull/1', true],
  ['HTTP://example.com', true],
  ['javascript:alert(1)//https://example.com', false],
  [' https://example.com', false],
  ['data:text/html,x', false],
  ['//example.com', false],
  ['https://[', false],
  ['local-commit:abc', false],
])('%s is a link: %s', (text, linked) => expect(webUrl(text)).toBe(linked ? text : null));

test('the full cost shows the cached tokens', () => {
  const cached = { tokens: 12_300, cached_tokens: 9000 };
  expect(
    [
      { ...cached, usd: 1.5 },
      { ...cached, usd: 0 },
      { tokens: 12_300, usd: 1.5 },
    ].map(fullCost),
  ).toEqual(['$1.50, 12.3K tokens (9K cached)', '12.3K tokens (9K cached)', '$1.50']);
});

test('words for cost, age and repositories', () => {
  const usages = [
    [0, 0],
    [12_300, 0],
    [5, 0.004],
    [5, 1.5],
  ];
  expect(usages.map(([tokens, usd]) => cost({ tokens, usd }))).toEqual([null, '12.3K tokens', '$0.0040', '$1.50']);
  expect([-5, 61_000, 5_400_000, 200_000_000].map(age)).toEqual(['just now', '1 min ago', '1 h ago', '2 d ago']);
  expect(['/srv/shop/', 'git@example.com:shop.git', 'https://example.com/a/shop.git'].map(repoName)).toEqual(
    Array(3).fill('shop'),
  );
});

test("a night's wait is cut out of the time axis", () => {
  const night = 10 * 3_600_000;
  const axis = timeAxis([
    { start: 0, end: 60_000 },
    { start: night, end: night + 60_000 },
  ]);
  expect(axis.breaks).toEqual([{ start: 60_000, end: night }]);
  expect(axis.place(60_000)).toBeGreaterThan(0.45);
  expect(axis.ticks.filter((time) => time > 60_000 && time < night)).toEqual([]);
});

test('the time axis keeps the order of times, within its width and with few ticks', () => {
  const span = fc.tuple(fc.nat(1e9), fc.nat(1e7)).map(([start, length]) => ({ start, end: start + length }));
  const holds = (spans) => {
    const axis = timeAxis(spans);
    const places = spans
      .flatMap(({ start, end }) => [start, end])
      .sort((a, b) => a - b)
      .map(axis.place);
    expect(places.every((place, index) => place >= (places[index - 1] ?? 0) - 1e-9 && place <= 1)).toBe(true);
    expect(axis.ticks.length).toBeLessThanOrEqual(9);
  };
  fc.assert(fc.property(fc.array(span), holds), { seed: 1 });
});

test("a job's bar shows what it found, and its retries share a lane", () => {
  const queued = (job_id, label, kind) => ['job.queued', { job_id, label, kind }];
  const jobs = jobsOf(
    events(
      queued('s', 'survey', 'survey'),
      ['job.completed', { job_id: 's' }],
      queued('v', 'verify', 'verify'),
      queued('r1', 'review', 'review'),
      ['job.failed', { job_id: 'r1', message: 'It crashed.' }],
      queued('r2', 'review', 'review'),
      ['job.completed', { job_id: 'v' }],
      ['verification.completed', { passed: false }],
    ),
  );
  expect(lanesOf(jobs).map(({ name, jobs }) => [name, ...jobs.map(({ outcome }) => outcome.label)])).toEqual([
    ['verify', 'Failed'],
    ['review', 'Failed', 'Open'],
    ['git and delivery', 'Done'],
  ]);
});

test("a finding's history runs across rounds, and a repeated review is a round of its own", () => {
  const found = (commit) => [
    'review.completed',
    { commit, verdict: 'NEEDS_CHANGES', findings: [{ id: 'F1', status: 'open' }] },
  ];
  const judged = (valid) => [
    'finding.judged',
    { upheld: valid, judgment: { finding_id: 'F1', valid, ground: 'by_design', reason: 'So.' } },
  ];
  const fixed = ['commit.created', { cause: 'fix', work: { summary: 'Done.' } }];
  const { histories } = roundsOf(
    events(
      found('a'),
      judged(false),
      ['review.repeated', {}],
      found('a'),
      judged(true),
      fixed,
      found('b'),
      ['scope.changed', { finding_id: 'F1', by: 'operator' }],
      fixed,
    ),
  );
  expect(histories.get('F1')!.map(({ round, text }) => `${round} ${text}`)).toEqual([
    '1 Found',
    '1 Dismissed (by design): So.',
    '2 Found again',
    '2 Upheld: So.',
    '2 A fix was committed. Done.',
    '3 Found again',
    '3 Waived by operator',
  ]);
});

test('a task stands after all that it depends on, wherever the plan lists it', () => {
  const plan = { d: ['a', 'c'], a: [], b: [], c: ['b'] };
  const cells = layersOf(Object.entries(plan).map(([id, depends_on]) => ({ id, depends_on })));
  expect([...cells].map(([id, { column, row }]) => `${id}${column}${row}`)).toEqual(['d20', 'a00', 'b01', 'c10']);
});
