import { BadInput } from '@slipway/contracts';
import { readMasterPlan, readPlan, readPlanFor } from '../src/index';

const HEAD = '| Repo | Local Path | Sub-plan | Batch | Depends On |\n|---|---|---|---|---|';
const master = (...rows) =>
  `# Refunds\n\n**Repos:**\n${HEAD}\n${rows.join('\n')}\n\n**Unified branch name:** feat/refunds\n\nKeep cents.\n`;
const LIB = '| lib | ../lib | lib.md | 1 | — |';
const CLEAN = master(LIB, '| web | ../web | web.md | 2 | lib |');
const read = (text) => readMasterPlan(text, 'm.md');

test.each([
  ['clean', CLEAN],
  ['CRLF and a BOM', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['a heading for a label', CLEAN.replace('**Repos:**', '## Repositories\n\nTwo of them.\n')],
  ['no outer pipes', CLEAN.replace(/^\| ?| ?\|$/gm, '')],
  ['empty rows and lines', master(LIB, '| | | | | |', '', '| web | ../web | web.md | 2 | lib |')],
  ['batches alone', master(LIB, '| web | ../web | web.md | Batch 2 | none |')],
  [
    'markup',
    master(LIB, '| **web** | `..\\web` (clone) | [the plan](web.md#top) | 2 | `LIB` (uses its API, and types) |'),
  ],
  ['a quoted branch', CLEAN.replace('feat/refunds', '`feat/refunds` (everywhere)')],
  [
    'other columns',
    CLEAN.replace(
      /\| Repo[^]*lib \|\n/,
      '|DEPENDS ON|sub plan|Local Path or URL|Repository|\n|-|-|-|-|\n||lib.md|../lib|lib|\n|lib|web.md|../web|web|\n',
    ),
  ],
])('a master plan with %s', (_, text) => {
  const { rows, branch, plan } = read(text);
  expect(rows).toMatchObject([
    { label: 'lib', locations: ['../lib'], subPlan: 'lib.md', dependsOn: [] },
    { label: 'web', locations: ['../web'], subPlan: 'web.md', dependsOn: ['lib'] },
  ]);
  expect(branch).toBe('feat/refunds');
  expect(plan.title).toBe('Refunds');
  expect(plan.header).toMatch(/^# Refunds\s+Keep cents\.$/);
  expect(() => readPlan(text, 'm.md')).toThrow('several repositories');
});

test.each([
  [/:7: the row web depends on api, which is not/, master(LIB, '| web | ../web | web.md | 2 | lib, api |')],
  [
    /:7: .* cycle \(lib → web → lib\)/,
    master('| lib | ../lib | lib.md | 1 | web |', '| web | ../web | web.md | 2 | |'),
  ],
  [/:7: the row web names no sub-plan/, master(LIB, '| web | ../web | — | 2 | |')],
  [/:7: the row web has the batch "later"/, master(LIB, '| web | ../web | web.md | later | |')],
  [/:7: the row LIB is there twice/, master(LIB, LIB.replace('lib', 'LIB'))],
  [/:9: The branch name "a..b"/, CLEAN.replace('feat/refunds', 'a..b')],
  [
    /:56: the table has more than 50/,
    master(...Array.from({ length: 20_000 }, (_, n) => `| r${n} | ../r${n} | p.md |`)),
  ],
])('refuses with %s', (message, text) => {
  expect(() => read(text)).toThrow(BadInput);
  expect(() => read(text)).toThrow(message);
});

describe('an edited plan for given repositories', () => {
  const edited = (text) => readPlanFor(text, 'e.md', ['web', 'Lib']).plan.tasks.map(({ repo, files }) => [repo, files]);

  test.each([
    '## Task 1: a\nRepo: lib\nFiles: x.js\n## Task 2: b\nRepo: acme/web\nFiles: y.js',
    '## Library\nRepo: lib\n### Task 1: a\nFiles: x.js\n## Site\nRepo: web\n### Task 2: b\nFiles: y.js',
    '- [ ] Change ../lib/x.js\n- [ ] Change y.js as in ../lib/x.js',
  ])('%j', (text) =>
    expect(edited(text)).toEqual([
      ['Lib', ['x.js']],
      ['web', ['y.js']],
    ]),
  );

  test.each([
    [/:3: Task 2 names no repository/, '## Task 1: a\nRepo: lib\n## Task 2: b'],
    [/:4: the plan names the repository api/, '## Task 1: a\nRepo: lib\n## Task 2: b\nRepo: api'],
    [/The repository web has no task/, '## Task 1: a\nRepo: lib'],
    [/:5: .* cycle/, '## Task 1: a\nRepo: lib\n## Task 2: b\nRepo: web\n## Task 3: c\nRepo: lib'],
    [/:1: task 1 works in web and Lib/, '## Task 1: a\nFiles: y.js, ../lib/x.js'],
  ])('refuses with %s', (message, text) => expect(() => edited(text)).toThrow(message));
});

test.each([`${master(LIB)}## Task 1: a`, `${master('| lib | . | — |')}- [ ] a`])('%j is an ordinary plan', (text) => {
  expect(read(text)).toBeNull();
  expect(readPlan(text, 'm.md').plan.tasks).toMatchObject([{ title: 'a' }]);
});
