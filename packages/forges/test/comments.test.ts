import { isSameIssue, withoutHiddenComments } from '../src';
import { ADAPTERS } from '../src/adapters';
import { unmetRule } from '../src/adapters/gitea/merge-rules';
import { bodiesOf } from '../src/follow/comment-bodies';
import { asksForSomething, commandIn } from '../src/follow/comment-kinds';
import { markersIn } from '../src/follow/markers';
import { forRevision, openNotes } from '../src/follow/open-comments';
import { Trust } from '../src/follow/trust';

test.each([
  ['a <!-- b --> c <!-- d\r\ne --> f', 'a  c  f'],
  ['a\n<!--\n\nb\n\n```\nc\n```\n-->\nd', 'a\n\nd'],
  ['a\n\n<!-- never closed\n\nb', 'a\n\n'],
  ['> <!--\n\nstill hidden --> b', '> '],
  ['<div>\n`<!-- no code here -->`\n</div>', '<div>\n``\n</div>'],
  ['`a\n\n<!-- b -->\n\nc`', '`a\n\n\n\nc`'],
  ['\u200b```\n<!-- no fence -->\nb', '```\n\nb'],
  ['\ufeff`a`<!-- b -->c', '`a`c'],
  ['a <?b?> c <![CDATA[d]]>', 'a  c '],
  ['a\n\n[//]: # (b)\n[c]: <> "d\ne"\nf', 'a\n\n\n\nf'],
  ['a\n[comment]: <> (b)', 'a\n'],
  ['[a]\n\n[a]: /used\n[a]: /unused', '[a]\n\n[a]: /used\n'],
  ['a[^1]\n\n[^1]: is shown\n\n[^2]: is not shown', 'a[^1]\n\n[^1]: is shown\n\n'],
  ['a\u{e0041}\u{e0042}\u202e\u200b\u200d `b\u{e0043}` é\ufe0f\ufe0f\ufe01', 'a `b` é\ufe0f'],
])('%j is read as %j', (text, shown) => {
  expect(withoutHiddenComments(text)).toBe(shown);
});

test.each([
  'Drop `<!-- this -->` and ``a ` <!--``.\r\n',
  '```html\n<!-- a -->\n[//]: # (b)\n```',
  '- item\n\n  ~~~\n  <!-- a\n  ~~~\n\nb',
  '\\<!-- escaped --> and a <! b',
  '👩‍💻 ❤️ می‌خواهم',
])('all of %j is visible', (text) => {
  expect(withoutHiddenComments(text)).toBe(text);
});

test.each([
  ['/slipway', ''],
  ['/Slipway: use cents\n\nEverywhere.', 'use cents\n\nEverywhere.'],
  ['/slipway\nstop', 'stop'],
  ['/slipways', null],
  ['/slipway-next stop', null],
  ['/slipway/config is wrong', null],
  ['/slipway.yml is wrong', null],
  ['> /slipway stop', null],
  ['Try\n/slipway stop', null],
])('the command in %j is %j', (text, command) => {
  expect(commandIn(text)).toBe(command);
});

test.each([
  ...['', 'LGTM!', 'Thanks, @ann. Looks good :tada:', '+1', '👍🏽 ❤️', '/retest', '/gemini review'].map((text) => [
    text,
    false,
  ]),
  ...['LGTM, but rename it', 'Not good', '?', '请改名', '/api/users is wrong', '42', '`[]`'].map((text) => [
    text,
    true,
  ]),
])('whether %j asks for something: %s', (text, asks) => {
  expect(asksForSomething(text)).toBe(asks);
});

test.each([
  ['Done.\r\n<!-- slipway:answer line-1 -->\r\n', [{ type: 'answer', id: 'line-1' }]],
  ['> <!-- slipway:status -->\n\nWhy?', []],
  ['```\n<!-- slipway:status -->\n```', []],
  ['See <!-- slipway:status -->', []],
])('the markers of %j', (body, markers) => {
  expect(markersIn(body)).toEqual(markers);
});

test('long remarks fill several comments, each with its own markers and no command for the forge', () => {
  const remarks = [30_000, 30_000, 90_000].map((length, index) => ({
    markers: [{ type: 'answer', id: `${index}` }],
    text: `/merge\n/close\n${'x'.repeat(length)}`,
  }));
  const bodies = bodiesOf(ADAPTERS.gitlab, remarks);
  expect(bodies.map((body) => markersIn(body).map(({ id }) => id))).toEqual([['0', '1'], ['2']]);
  expect(bodies.filter((body) => body.length > 65_536 || /^\//m.test(body))).toEqual([]);
});

test.each([
  ['github', { name: 'slipway[bot]', bot: true }, true],
  ['github', { name: 'stranger-bot', bot: false }, false],
  ['gitlab', { name: 'project_9_bot_of_a_stranger', bot: true }, false],
])('on %s, whether a marker counts of %j, who cannot write: %s', async (type, author, counts) => {
  const clients = {
    adapter: ADAPTERS[type],
    forge: { canWrite: async () => false },
    follow: { account: async () => ({ id: 1, name: 'ann' }) },
  };
  expect(await new Trust(clients, [], []).mayBeSlipway({ id: 2, ...author })).toBe(counts);
});

describe('open comments', () => {
  const note = (id, more = {}) => ({ id, role: 'writer', by: 'ann', text: `Fix ${id}`, markers: [], ...more });
  const answer = (id, ...more) =>
    note(`to-${id}`, { role: 'slipway', thread: 't', markers: [{ type: 'answer', id }, ...more] });
  const openIn = async (notes, resolvedThreads = async () => new Set(['t'])) =>
    (await openNotes({ resolvedThreads }, 1, notes)).map(({ id }) => id);

  test('a reply is open in a thread that Slipway resolved, and not in one that a person did', async () => {
    const [first, later] = [note('a', { thread: 't' }), note('b', { thread: 't' })];
    expect(await openIn([first, answer('a', { type: 'resolves' }), later])).toEqual(['b']);
    expect(await openIn([first, answer('a'), later])).toEqual([]);
  });

  test('threads are not asked for unless one of them has an unanswered comment', async () => {
    const notes = [note('a', { thread: 't' }), answer('a'), note('b')];
    expect(await openIn(notes, () => Promise.reject(new Error('asked')))).toEqual(['b']);
  });

  test.each([
    [10, 50],
    [100_000, 19],
  ])('of many comments of %d characters, a revision gets the oldest %d', (length, taken) => {
    const notes = Array.from({ length: 60 }, (_, index) => note(`${index}`, { text: 'x'.repeat(length) }));
    expect(forRevision(notes, notes).map(({ id }) => id)).toEqual(notes.slice(0, taken).map(({ id }) => id));
  });
});

describe('an issue that an earlier release stored', () => {
  const issue = (body, ...comments) => ({
    title: 'Cart',
    body,
    comments: { kept: comments.map((text) => ({ author: 'ann', body: text })), from_others: 0, over_limit: 0 },
  });
  const stored = issue('<!-- Say what is wrong. -->\r\nIt is.', 'In cents. <!-- a -->', '/slipway');

  test.each([
    [issue('\r\nIt is.', 'In cents.'), true],
    [issue('\r\nIt is not.', 'In cents.'), false],
    [issue('\r\nIt is.', 'In cents.', 'And rounded.'), false],
  ])('is the same as %j: %s', (now, isSame) => {
    expect(isSameIssue(stored, now)).toBe(isSame);
  });
});

test.each([
  ['ci / * (push)', true],
  ['*{lint,test}*', true],
  ['ci / tes[s-u] (pus?)', true],
  ['ci', false],
  ['[z-a]*', false],
])('whether Gitea finds the required check %j: %s', (pattern, isFound) => {
  const rules = { required_approvals: 0, enable_status_check: true, status_check_contexts: [pattern] };
  const statuses = [{ context: 'ci / test (push)', status: 'success' }];
  expect(unmetRule({ ...rules, user_can_merge: true }, [], statuses) === null).toBe(isFound);
});
