import { describeIncomingWork, describeRequest } from '../src/briefs/request';

test("a repository's part follows the request, and repeats no description that the request has", () => {
  const tasks = [
    { title: 'Export', description: 'Add an export.' },
    { title: 'Docs', description: 'Describe it.' },
  ];
  const job = { goal: 'Add an export.', repo: { name: 'api' } };
  expect(describeRequest(job)).toBe('Add an export.');
  expect(describeRequest({ ...job, share: { header: 'Use CSV.', tasks } }).split('\n\n')).toEqual([
    'Add an export.',
    'Use CSV.',
    expect.stringMatching(/several repositories.* The part of api is:$/),
    '- Export\n- Docs: Describe it.',
  ]);
});

test.each([
  [{ type: 'task', id: '2', title: 'Export', description: 'Add it.' }, /^Task 2, "Export", was coded.*\n\nAdd it\.$/],
  [{ type: 'update' }, /other people have changed/],
  [{ type: 'feature' }, /^Two features/],
  ['As the first release put it.', /^As the first release put it\.$/],
])('the incoming work %j is put into words', (about, words) => {
  expect(describeIncomingWork(about)).toMatch(words);
});
