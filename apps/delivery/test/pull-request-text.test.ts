import { inert } from '../src/pull-request/inert';
import { withSiblings } from '../src/pull-request/siblings';
import { pullRequestText } from '../src/pull-request/text';

const SHA = 'a'.repeat(40);
const TESTS = { purpose: 'verify', command: 'npm test', result: 'passed', summary: '29 passed, 0 failed' };

/** Every text that a user or an agent wrote is `text`. */
function dossierOf(text: string, items = 1) {
  const many = (item: object) => Array.from({ length: items }, () => item);
  const finding = { source: 'review', title: text, file: text, judgment: { ground: 'by_design', reason: text } };
  return {
    title: text,
    goal: text,
    identity: { kind: 'instruction', sha256_12: '0123456789ab' },
    issue_url: null,
    tasks: many({ title: text, summary: text }),
    criteria: many({ id: 'vc-1', description: text, result: { result: 'PASS', evidence: text } }),
    verification: {
      commit: SHA,
      proof: 'fail_at_base',
      commands: [...many({ ...TESTS, purpose: 'check', command: text, summary: text }), TESTS],
    },
    approved_commit: SHA,
    lenses: ['general', 'security'],
    findings: [...many({ ...finding, status: 'dismissed' }), ...many({ ...finding, status: 'fixed' })],
    scope_changes: many({ text, by: text }),
    risks: Array.from({ length: items }, () => text),
    siblings: [],
    cost: { usd: 1.5, tokens: 1200 },
  };
}

test('the body shows the evidence, the dismissed findings with their reasons, the risks and the cost', () => {
  const { body } = pullRequestText({ ...dossierOf('Words'), issue_url: 'https://git.example.com/a/b/issues/3' }, null);
  for (const text of [
    SHA,
    '`npm test`: **passed** (29 passed, 0 failed)',
    '**by design.** Words',
    '## Residual risks\n\n- Words',
    '$1.50, 1200 tokens',
  ]) {
    expect(body).toContain(text);
  }
  expect(body).toContain('Closes https://git.example.com/a/b/issues/3');
});

test("sections go under the template's own headings, and its boxes stay open", () => {
  const template =
    '\ufeff## Description\r\n<!-- Say what. -->\r\n\r\n## Type of change\r\n- [ ] Fix\r\n\r\n## How has this been tested?\r\n';
  const { body } = pullRequestText(dossierOf('Words'), template);
  expect(body).toMatch(
    /^## Description\n<!-- Say what. -->\n\n- \*\*Words\*\*: Words\n\n## Type of change\n- \[ \] Fix\n\n## How has this been tested\?\n\nSlipway ran/,
  );
  expect(body).not.toMatch(/## (What changed|Evidence)/);
});

test.each([
  ['Thanks @someone and @org/team', /@\w/],
  ['Fixes #12, closes owner/repo#3, see !4 and GH-5', /[#!]\d|GH-\d/],
  ['Resolves: https://git.example.com/a/b/issues/1', /resolves:? +https/i],
  ['Done.\n/merge\n/close', /^[\s>-]*\/(merge|close)/m],
  ['&#64;someone', /(?<!\\)&#\d/],
])('%j acts on no forge', (text, active) => {
  const { title, body } = pullRequestText(dossierOf(text), null);
  expect(`${title}\n${body}`).not.toMatch(active);
});

test.each([
  ['Use `a_b<c>` here', 'Use `a_b<c>` here'],
  ['<img src=x> <!-- hide', '\\<img src=x\\> \\<!-- hide'],
  ['![x](https://example.com/x)', '!\\[x\\](https://example.com/x)'],
  ['``` fence `` <b>', '\\`\\`\\` fence \\`\\` \\<b\\>'],
])('%j stays text', (text, markdown) => {
  expect(inert(text, 100)).toBe(markdown);
});

test.each([
  ['long', '<語>'.repeat(20_000), 1],
  ['many', '語'.repeat(400), 500],
])('%s texts are shortened to fit, and the evidence stays', (_name, text, items) => {
  const { body } = pullRequestText(dossierOf(text, items), `## Notes\n${'word '.repeat(3900)}`);
  expect(Buffer.byteLength(body)).toBeLessThan(65_536);
  expect(body).toContain('`npm test`: **passed**');
  expect(body).toContain('Shortened to fit');
});

describe('with siblings', () => {
  const issue_url = 'https://git.example.com/a/b/issues/3';
  const urlOf = (name) => `https://git.example.com/team/${name}/pulls/1`;
  const sibling = (name, more = {}) => ({ name, pull_request: null, left_out: false, ...more });
  const bodyOf = (own, siblings) => pullRequestText({ ...dossierOf('Words'), issue_url, siblings }, null, own).body;
  const three = [sibling('fix', { pull_request: urlOf('fix') }), sibling('app'), sibling('cli')];

  test('the body gives the merge order, and marks its own place', () => {
    expect(bodyOf('app', three)).toContain(
      `1. \`fix\`: see ${urlOf('fix')}\n2. \`app\`: **this pull request**\n3. \`cli\`: no pull request to link`,
    );
    expect(bodyOf('app', [])).not.toContain('Merge order');
  });

  test('only the last closes the issue', () => {
    const said = three.map(({ name }) => bodyOf(name, three).match(/^.*issues\/3$/gm));
    expect(said).toEqual([[`Part of ${issue_url}`], [`Part of ${issue_url}`], [`Closes ${issue_url}`]]);
  });

  test('one that was left out is named, has no place in the order, and keeps the issue open', () => {
    const body = bodyOf('cli', three.with(1, sibling('app', { left_out: true })));
    expect(body).toMatch(/2\. `cli`: \*\*this pull request\*\*\n\n\*\*Left out\*\*.*`app`/);
    expect(body).not.toContain('Closes');
  });

  test('all of 50 survive shortening, with room for their links', () => {
    const siblings = Array.from({ length: 50 }, (_, index) => sibling(`${'r'.repeat(90)}${index}`));
    const dossier = { ...dossierOf('語'.repeat(400), 500), siblings };
    const { body } = pullRequestText(dossier, `## Notes\n${'word '.repeat(3900)}`, siblings[0].name);
    const opened = siblings.map(({ name }) => sibling(name, { pull_request: urlOf(name) }));
    const linked = withSiblings(body, opened, siblings[0].name);
    expect(body).toContain('Shortened to fit');
    expect(body).toContain(`50. \`${siblings[49].name}\``);
    expect(linked.match(/\/pulls\/1/g)).toHaveLength(49);
    expect(Buffer.byteLength(linked)).toBeLessThan(65_536);
  });
});
