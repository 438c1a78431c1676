import { sequence } from '@slipway/contracts';
import { escapeMarkdown } from '../src/pull-request/escaping';
import { withSiblings } from '../src/pull-request/siblings';
import { statusOf } from '../src/pull-request/status';
import { pullRequestBody, pullRequestTitle } from '../src/pull-request/text';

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
    replaced_commands: [],
    approved_commit: SHA,
    lenses: ['general', 'security'],
    findings: [...many({ ...finding, status: 'dismissed' }), ...many({ ...finding, status: 'fixed' })],
    scope_changes: many({ text, by: text }),
    risks: Array.from({ length: items }, () => text),
    siblings: [],
    cost: { usd: 1.5, tokens: 1200 },
  };
}

const pullRequestText = (dossier, template, repo = 'app') => ({
  title: pullRequestTitle(dossier),
  body: pullRequestBody({ run: 'r1', dossier, template, repo })!,
});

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

test('it leads with what to look at, and names each old test that no longer passes, with the reason', () => {
  const ids = ['a', 'b', 'c', 'd', 'e'];
  const alteration = { how: 'fails', command: 'npm test', tests: { count: 5, ids }, reason: 'Asked by @all.' };
  const dossier = { ...dossierOf('Words'), look_at: ['One', '<b>Two</b>'], alterations: [alteration] };
  const { body } = pullRequestText(dossier, '## Description');
  const lead = `**Look at first:**\n\n- One\n- ${escapeMarkdown('<b>Two</b>', 100)}\n\n## Description`;
  expect(body.replace(/^<!--.*\n\n/, '').slice(0, lead.length)).toBe(lead);
  expect(body).toContain(escapeMarkdown('5 tests ("a", "b", "c", "d", "e"), as the base has them, fail', 100));
  expect(body).toContain(`**Reason:** ${escapeMarkdown('Asked by @all.', 100)}`);
});

test('the evidence tells a wrong result from missing code, and counts the mutants', () => {
  const dossier = dossierOf('Words');
  const list = (...ids: string[]) => ({ count: ids.length, ids });
  const new_tests = { failed: list('rounds'), missing_code: list('halves'), passed: list(), not_run: list('aborts') };
  const mutation = { killed: 2, survivors: [{}], not_compiled: 0, not_tried: 4 };
  const { body } = pullRequestText(
    { ...dossier, verification: { ...dossier.verification, new_tests, mutation } },
    null,
  );
  expect(body).toMatch(/rounds.* found a wrong result; .*halves.* failed only for code that is not there yet; /);
  expect(body).toMatch(/aborts.* had no result\./);
  expect(body).toContain('The tests caught 2 of 3 mutants of the changed lines. There was no time for 4 mutants.');
});

test('the cost shows the cached tokens', () => {
  const cost = { usd: 1.5, tokens: 1200, cached_tokens: 900 };
  expect(pullRequestText({ ...dossierOf('Words'), cost }, null).body).toContain('$1.50, 1200 tokens (900 cached).');
});

test("sections go under the template's own headings, and its boxes stay open", () => {
  const template =
    '\ufeff## Description\r\n<!-- Say what. -->\r\n\r\n' +
    '## Type of change\r\n- [ ] Fix\r\n\r\n## How has this been tested?\r\n';
  const { body } = pullRequestText(dossierOf('Words'), template);
  expect(body).toMatch(
    sequence([
      /^<!-- slipway:part .*\n\n/,
      /## Description\n<!-- Say what. -->\n\n- \*\*Words\*\*: Words\n\n/,
      /## Type of change\n- \[ \] Fix\n\n/,
      /## How has this been tested\?\n\nSlipway ran/,
    ]),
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
  expect(escapeMarkdown(text, 100)).toBe(markdown);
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

test('replaced commands are named in the evidence, and in a status that no forge cuts short', () => {
  const replaced_commands = ['verify', 'setup', 'check', 'check'].map((purpose) => ({
    purpose,
    command: 'own',
    by: null,
  }));
  const words = "This run replaced the repository's test command, set-up and checks.";
  expect(pullRequestText({ ...dossierOf('Words'), replaced_commands }, null).body).toContain(words);
  const status = statusOf({ ...dossierOf('Words'), replaced_commands });
  expect(status).toContain(words);
  expect(status.length).toBeLessThanOrEqual(140);
});

test('tolerated failures are named in the evidence, and counted in the status', () => {
  const dossier = dossierOf('Words');
  const commands = [{ ...TESTS, known_failures: { count: 1200, ids: ['<b>halves</b>'] } }];
  const replaced_commands = ['verify', 'setup', 'check'].map((purpose) => ({ purpose, command: 'own', by: null }));
  const tolerating = { ...dossier, replaced_commands, verification: { ...dossier.verification, commands } };
  const { body } = pullRequestText(tolerating, null);
  expect([/Known failures were tolerated.*halves/.test(body), body.includes('<b>')]).toEqual([true, false]);
  expect(statusOf(tolerating)).toMatch(/^(?=.{1,140}$).*1,?200 failing tests.*replaced/);
});

describe('on a pull request that is open', () => {
  const issue = (number) => `https://git.example.com/a/b/issues/${number}`;
  const template = '## Checklist\n\n- [ ] Changelog';
  const contentOf = (run, text, more = {}) => ({
    run,
    dossier: { ...dossierOf(text), ...more },
    template,
    repo: 'app',
  });
  const first = contentOf('r1', 'First', { issue_url: issue(1) });
  const second = contentOf('r2', 'Second', { issue_url: issue(2) });
  const opened = pullRequestBody(first)!;
  const crlf = (text) => text.replaceAll('\n', '\r\n');

  test.each([
    ["a person's", 'Mine, with $& and @me.\n\nCloses #7'],
    ['one with no markers, as Slipway used to write it', opened.replace(/^<!--.*$/gm, '').trim()],
    ["an earlier run's", opened],
    ['one that a web form saved', crlf(`Before\n\n${opened}\n\nAfter`)],
    ['one whose end marker was deleted', opened.replace('<!-- /slipway:part -->', 'Mine')],
    ['one that ends inside a code fence', 'Mine\n\n````js\n```\ncode'],
    ['one that quotes the very part', `See:\n\n~~~\n${pullRequestBody(second)}\n~~~`],
    [
      'one with markers round its own words',
      '<!-- slipway:part run=r2 sum=0123456789ab -->\nMine\n<!-- /slipway:part -->',
    ],
  ])('%s body is kept whole, and gains a part once', (_name, present) => {
    const body = pullRequestBody(second, present)!;
    expect(body.slice(0, present.length)).toBe(present);
    expect(body.slice(present.length)).toMatch(/# Added by Slipway: Second.*^Closes \S+\/2$/ms);
    expect(body.slice(present.length)).not.toContain('Checklist');
    expect(pullRequestBody(second, body)).toBe(body);
    expect(pullRequestBody(second, crlf(body))).toBe(crlf(body));
    expect(pullRequestBody(contentOf('r2', 'Later', { issue_url: issue(2) }), body)).toBe(
      present +
        body
          .slice(present.length)
          .replaceAll('Second', 'Later')
          .replace(/sum=\w+/, sumIn('Later')),
    );
  });
  const sumIn = (text) => /sum=\w+/.exec(pullRequestBody(contentOf('r2', text, { issue_url: issue(2) }), 'Mine')!)![0];

  test('a run that delivers again rewrites its own part, and nothing round it', () => {
    const again = contentOf('r1', 'Again');
    expect(pullRequestBody(again, crlf(`Before\n\n${opened}\nAfter`))).toBe(
      `Before\r\n\r\n${pullRequestBody(again)}\r\nAfter`,
    );
  });

  test('an edit inside the part is never undone', () => {
    const ticked = opened.replace('- [ ]', '- [x]');
    expect(pullRequestBody(first, ticked)).toBe(ticked);
    const again = contentOf('r1', 'Again');
    expect(pullRequestBody(again, ticked)).toBe(`${ticked}\n\n${pullRequestBody(again)}`);
  });

  test("markers in agents' text or in the template mark nothing", () => {
    const text = 'a\n<!-- /slipway:part -->\n```\n`<!-- /slipway:part -->`\n<!-- slipway:part run=r1 sum=0 -->';
    const body = pullRequestBody({ ...contentOf('r1', text), template: `${opened}\n\`\`\`` })!;
    expect(pullRequestBody(first, `${body}\n\nMine`)).toBe(`${opened}\n\nMine`);
  });

  test('a list of siblings that a person quotes is not the list', () => {
    const siblings = [{ name: 'app', pull_request: null, left_out: false }];
    const quote = '```\n<!-- slipway:siblings -->\nMine\n<!-- /slipway:siblings -->\n```';
    expect(withSiblings(quote, siblings, 'app')).toMatch(/Merge order.*```\n<!-- slipway:siblings -->\nMine/s);
  });

  test('where room is short, earlier runs give way and still close their issues', () => {
    let body = 'Mine';
    for (const number of [1, 2, 3]) {
      const content = contentOf(`r${number}`, '', { ...dossierOf('語'.repeat(400), 500), issue_url: issue(number) });
      body = pullRequestBody(content, body)!;
      expect(pullRequestBody(content, body)).toBe(body);
    }
    expect(Buffer.byteLength(body)).toBeLessThan(65_536);
    expect(body).toMatch(/^Mine\n.*slipway result r1.*slipway result r2.*`npm test`: \*\*passed/s);
    expect(body.match(/^Closes .*/gm)).toEqual([1, 2, 3].map((number) => `Closes ${issue(number)}`));
  });

  test("people's text is never shortened", () => {
    const long = 'x'.repeat(64_600);
    expect(pullRequestBody(second, long)).toMatch(/^x{64600}\n.*Closes \S+\/2\n.*1 residual risk.*slipway result r2/s);
    expect(pullRequestBody(second, 'x'.repeat(65_500))).toBeNull();
  });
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
