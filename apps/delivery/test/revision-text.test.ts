import { createMasker } from '@slipway/masking';
import { asPosted } from '../src/post-check';
import { withoutReports } from '../src/pull-request/description';
import { withRevision } from '../src/pull-request/revision-text';
import { pullRequestBody } from '../src/pull-request/text';
import { bounded } from '../src/revision/feedback';

const ISSUE = 'https://forge.test/shop/cart/issues/3';

function dossierOf(commit: string) {
  const tests = { purpose: 'verify', command: 'npm test', result: 'passed', summary: '' };
  return {
    ...{ title: 'Refunds', goal: 'Add refunds', issue_url: ISSUE, identity: {}, cost: { usd: 0, tokens: 0 } },
    ...{ criteria: [], findings: [], scope_changes: [], siblings: [], replaced_commands: [], lenses: ['general'] },
    tasks: [{ title: 'Refunds', summary: `Work for ${commit[0]}.` }],
    verification: { commit, commands: [tests] },
    approved_commit: commit,
    risks: ['It is slow.'],
  };
}
const [FIRST, SECOND, THIRD] = ['a', 'b', 'c'].map((digit) => dossierOf(digit.repeat(40)));
const DELIVERED = `${pullRequestBody({ run: 'r1', dossier: FIRST, template: null, repo: 'cart' })}\n\nA note by Ann.`;

test('each revision overwrites the part of the one before, and nothing else', () => {
  const body = withRevision(withRevision(DELIVERED, 'r2', SECOND), 'r3', THIRD);
  expect(body).toBe(withRevision(DELIVERED, 'r3', THIRD));
  expect(body.startsWith(DELIVERED)).toBe(true);
  expect(body).toMatch(/Closes https.*Run: `r1`.*Work for c.*Run: `r3`/s);
  expect(withRevision('x'.repeat(65_000), 'r2', SECOND)).toHaveLength(65_000);
});

test('the body links the run if it has an address', () => {
  const dossier = { ...FIRST, run_url: 'https://slipway.test/runs/r1' };
  const body = pullRequestBody({ run: 'r1', dossier, template: null, repo: 'cart' });
  expect(body).toContain('Run: [`r1`](<https://slipway.test/runs/r1>)');
});

test("agents get the description without Slipway's reports on earlier commits", () => {
  const description = withoutReports(withRevision(DELIVERED, 'r2', SECOND));
  expect(description).toMatch(/Add refunds.*Work for a.*A note by Ann/s);
  expect(description).not.toMatch(/approved|It is slow|Made by|Work for b/);
});

test('feedback is masked before it is cut, keeps the failing part of a log, and is bounded in total', () => {
  const secret = 'hunter2-hunter2-hunter2';
  const noise = 'compiling\n'.repeat(5000);
  const log = `${noise}Error: bad login ${secret}\n${noise}`;
  const comment = { id: 'c', author: 'ann', body: `${'x'.repeat(7990)}${secret}`, place: null, earlier: [] };
  const many = (item: object) => Array.from({ length: 40 }, () => item);

  const read = bounded(
    { description: null, comments: many(comment), checks: many({ name: 'ci', description: '', log }) },
    createMasker({}, [secret]),
  );

  expect(read.checks[0].excerpt).toContain('Error: bad login');
  expect(read.comments).toHaveLength(9);
  expect(JSON.stringify(read)).not.toContain('hunter');
  expect(JSON.stringify(read).length).toBeLessThan(120_000);
});

test("a finding's text stays text, and a minor one is marked", () => {
  const detail = '/merge\n<!-- slipway:status -->\n@ann';
  const finding = { source: 'review', status: 'noted', title: 'Name', file: './a.js', line: 2, detail };
  const failure = { ...finding, source: 'verification', status: 'valid', file: null };

  expect(asPosted(finding, 'a')).toMatchObject({
    place: { path: 'a.js', line: 2 },
    body: expect.stringMatching(/^..Minor/),
  });
  for (const one of [finding, failure]) expect(asPosted(one, 'a').body).not.toMatch(/^\/merge|(?<!\\)<!--|@ann/m);
  expect(asPosted(finding, 'a').key).not.toBe(asPosted(finding, 'b').key);
});

test("a posted finding shows the reviewer's test if that fails, as text that a forge does not act on", () => {
  const finding = { source: 'review', status: 'valid', title: 'Empty', file: null, line: null, detail: '' };
  const bodyWith = (result: string): string => {
    const tests = [{ path: 'a.test.js', content: 'greet("");\n/merge', trial: { result, output: '' } }];
    return asPosted({ ...finding, tests }, 'a').body;
  };
  expect(bodyWith('fails')).toMatch(/`a\.test\.js`, and it fails on this commit:\n\n {4}greet\(""\);\n {4}\/merge$/);
  expect(bodyWith('passes')).toBe('**Blocks:** Empty');
});
