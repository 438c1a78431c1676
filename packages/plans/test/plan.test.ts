import { BadInput } from '@slipway/contracts';
import { acceptanceCriteria, hasTasks, readPlan } from '../src/index';

const F = '```';
const read = (...lines) => readPlan(lines.join('\n'), 'docs/export.md');
const tasks = (...lines) => read(...lines).plan.tasks;
const ids = (...lines) => tasks(...lines).map(({ id }) => id);
const order = (...lines) => Object.fromEntries(tasks(...lines).map(({ id, depends_on }) => [id, depends_on.join(' ')]));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1)).join('\n');

const HEADED = `# Export

**Problem ID:** SHOP-12
**BASE_SHA:** \`4F9C2A1B\`

Use tabs.

## Acceptance Criteria

- [ ] Old exports
  still open

## User-Confirmed Scope Adjustments

- No PDF
- SA-7: No Excel

## Phase 1

Only the library.

### Task 1: Writer

**Files:**
- Create: \`./src/csv.ts\`
- Modify: \`src\\index.ts:10-20\` (beside \`other.ts\`)

**Acceptance:** Quotes are doubled

- [x] Test it
- [X] Write it

---

## Phase 2

### Task 2A — Command

- [x] Test it
- [ ] Write it
`;

describe('a plan with task headings', () => {
  test('is read in full', () => {
    const { plan, problemId, warnings } = read(HEADED);
    expect([problemId, warnings]).toEqual(['SHOP-12', []]);
    expect(plan).toMatchObject({
      title: 'Export',
      base_sha: '4f9c2a1b',
      criteria: [
        { id: 'vc-1', description: 'Old exports still open' },
        { id: 'vc-2', description: 'Quotes are doubled' },
      ],
      scope_changes: [
        { id: 'scope-1', text: 'No PDF' },
        { id: 'SA-7', text: 'No Excel' },
      ],
      tasks: [
        {
          id: '1',
          title: 'Writer',
          depends_on: [],
          files: ['src/csv.ts', 'src/index.ts'],
          criteria: ['vc-2'],
          done: true,
        },
        { id: '2A', title: 'Command', depends_on: ['1'], files: [], criteria: [], done: false },
      ],
    });
    expect(plan.header).toContain('Use tabs.');
    expect(plan.header).not.toMatch(/Phase|Writer|library/);
    expect(plan.tasks[0].description).toMatch(/^## Phase 1\n\nOnly the library.\n\n### Task 1: Writer\n[^]*Write it$/);
  });

  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['a BOM', (text) => `\ufeff${text}`],
    ['empty lines on top', (text) => `\n\n${text}`],
  ])('is the same with %s', (_, change) => expect(read(change(HEADED))).toEqual(read(HEADED)));

  test.each([
    [['# TASK 1. a', '#### **Task 2:** b', '## ✅ Task 3 - c'], '1 2 3'],
    [['### 任务 1：甲', '### タスク2: 乙'], '1 2'],
    [['## Task 1 Schema', '## Task 2 Routes'], '1 2'],
    [['Task 1: a', '---', '', 'Task 2: b', '---'], '1 2'],
    [['# Tasks: Export', '## Task 3: a', '## Task 3 notes', '## Task Dependency Graph', '## Task 1-3 recap'], '3'],
    [['# Task 12: Export', '## Task 1: a', '## Task 2: b'], '1 2'],
    [['## Task 1: a', '### Task 1.1: b', '### Task 1.2: c', '## Task 2: d'], '1.1 1.2 2'],
    [['## Task 1: a', '````md', F, '## Task 8: x', F, '````', '## Task 2: b'], '1 2'],
    [['## Task 1: a', `${F}md`, `${F}sh`, 'ls', F, '## Task 8: x', F, '## Task 2: b'], '1 2'],
    [['## Task 1: a', `${F}md`, 'Run:', F, '# Task 8: x', F, F, '## Task 2: b'], '1 2'],
    [['## Task 1: a', '~~~', '## Task 8: x', '~~~', '<!--', '## Task 9: x', '-->'], '1'],
  ])('%j has the tasks %s', (lines, expected) => expect(ids(...lines).join(' ')).toBe(expected));

  test('notes on a task go to that task', () => {
    const { plan } = read('## Task 1: a', '## Task 2: b', '## Task 1 notes', 'Mind the cache.');
    expect([plan.header, ...plan.tasks.map(({ description }) => description.includes('cache'))]).toEqual([
      '',
      true,
      false,
    ]);
  });

  test('a row about one task goes to that task, and a schedule to none', () => {
    const { plan } = read(
      '## Overview',
      '- Task 2 keeps the API',
      '## Task 1: a',
      '## Task 2: b',
      '## Execution order',
      'Any.',
    );
    expect([plan.header, plan.tasks[1].description]).toEqual(['## Overview', '## Task 2: b\n\n- Task 2 keeps the API']);
  });

  test('the header does not grow with the tasks', () => {
    const header = (count) =>
      read(
        '# Big\nUse tabs.\n## File map',
        times(count, (n) => `- \`src/m${n}.ts\`: part ${n}`),
        '## Contents',
        times(count, (n) => `- Task ${n}: part`),
        times(count, (n) => `## Phase ${n}\n### Task ${n}: part\nFiles: src/m${n}.ts`),
      ).plan.header;
    expect(header(200)).toBe(header(20));
    expect(header(20)).toContain('Use tabs.');
  });

  test.each([
    ['**Files:** a.ts; lib/b.py:12, `c d.md`', ['a.ts', 'lib/b.py']],
    ['- **Files:**\n  - Test: `t/a.py::test_it`\n- **Symbols:** `a/b.c`', ['t/a.py']],
    ['**Files:**\n- Modify: `a.ts`, `Makefile` — as in `b.ts`', ['a.ts', 'Makefile']],
    ['**Files:**\n- Create: `app/(shop)/[id]/page.tsx`', ['app/(shop)/[id]/page.tsx']],
    ['Files: a.ts\nCopy the style of b.ts.', ['a.ts']],
    ['#### Files\n- Create: src/__init__.py', ['src/__init__.py']],
    ['**Files:** None', []],
  ])('%j names %j', (text, files) => expect(tasks('## Task 1: a', text)[0].files).toEqual(files));
});

describe('a plan of checkboxes', () => {
  test('its leaves are the tasks, with what they sit under', () => {
    const [first, ...rest] = tasks(
      '## Backend',
      '- [ ] 1. Storage',
      '  - [x] 1.1 Add a table that',
      '    wraps',
      '    - In `db/schema.sql`, for Node.js and/or Bun',
      '  - [ ]* 1.2 建立src/db.ts用於',
      '## Last',
      '- [ ] 2. Checkpoint',
    );
    expect(first).toMatchObject({ id: '1.1', title: 'Add a table that wraps', files: ['db/schema.sql'], done: true });
    expect(first.description).toMatch(/Backend[^]*Storage[^]*wraps[^]*Bun$/);
    expect(rest).toMatchObject([
      { id: '1.2', files: ['src/db.ts'], done: false },
      { id: '2', title: 'Checkpoint' },
    ]);
  });

  test('unnumbered tasks are numbered by position, and criteria are no tasks', () => {
    const { plan } = read(
      '- [ ] 3 retries',
      '  Acceptance:',
      '  - [ ] Logged',
      '* [ ] b',
      '## Acceptance criteria',
      '- [ ] Fast',
    );
    expect(plan.tasks).toMatchObject([
      { id: '1', title: '3 retries', criteria: ['vc-1'] },
      { id: '2', criteria: [] },
    ]);
    expect(plan.criteria.map(({ description }) => description)).toEqual(['Logged', 'Fast']);
  });

  test('numbered tasks stay tasks in a phase named Acceptance', () => {
    expect(ids('## 1. Code', '- [ ] 1.1 a', '## 2. Acceptance', '- [ ] 2.1 b')).toEqual(['1.1', '2.1']);
  });

  test('in a long list each task has its own text only', () => {
    const all = tasks(times(500, (n) => `- [x] part ${n}\n  - in m${n}.ts`));
    expect(all.map(({ description }) => description).join('\n')).toBe(
      times(500, (n) => `- [x] part ${n}\n  - in m${n}.ts`),
    );
  });

  test.each([
    ['changes/add-export/tasks.md', 'add-export'],
    ['docs/export.md', 'export'],
    ['tasks.md', 'tasks'],
  ])('%s with no title is called %s', (name, title) =>
    expect(readPlan('## 1. Model\n- [ ] a', name).plan.title).toBe(title),
  );
});

describe('order', () => {
  test.each([
    ['**Depends on:** Task 1, Task 2', '1 2'],
    ['Depends on: Tasks 1-3', '1 2 3'],
    ['- **Depends On**: tasks 1 and 3 (not task 2)', '1 3'],
    ['> **Depends on:** Task 1 — its 2 tables, Task 3 — the routes', '1 3'],
    ['Depends on: Task 1; can run beside Task 2', '1'],
    ['Depends on: Task 1\nDo as in task 2.', '1'],
    ['Depends on Task 2.', '2'],
    ['**Depends on:**\n- Task 1\n- Task 2', '1 2'],
    ['**Depends on:** 1 | **Parallel group:** A', '1'],
    ['Depends on: all previous tasks', '1 2 3'],
    ['Depends on: None (unlike Task 2)', ''],
    ['Depends on: none\nWrite it.', ''],
    ['Nothing stated.', '3'],
  ])('%j means %j', (text, expected) => {
    expect(order('## Task 1: a', '## Task 2: b', '## Task 3: c', '## Task 4: d', text)[4]).toBe(expected);
  });

  test('[P] neighbours start together, within one heading', () => {
    const lines = ['- [ ] T001 a', '- [ ] T002 [P] b', '- [ ] T003 [P] c', '## Next', '- [ ] T004 [P] d'];
    expect(order(...lines, '- [ ] T005 e (depends on T001 and T002)')).toEqual({
      T001: '',
      T002: 'T001',
      T003: 'T001',
      T004: 'T002 T003',
      T005: 'T001 T002',
    });
  });

  test('so do neighbours in one parallel group', () => {
    const lines = ['A', 'a', 'B', 'B'].map((group, index) => `## Task ${index + 1}: x\n**Parallel group:** ${group}`);
    expect(order(...lines, '## Task 5: x')).toEqual({ 1: '', 2: '', 3: '1 2', 4: '1 2', 5: '3 4' });
  });

  test('a parent stands for its tasks, and its dependencies hold for them', () => {
    const first = ['- [ ] 1. a', '  - [ ] 1.1 b', '  - [ ] 1.2 c', '- [ ] 2. d'];
    expect(order(...first, '- [ ] 3. e', '  Depends on: 1', '  - [ ] 3.1 f')['3.1']).toBe('1.1 1.2');
  });
});

test.each(
  [
    ['# Notes\nNothing yet.', /:1: the plan has no tasks/],
    [`# Notes\n${F}\n- [ ] a`, /:2: the plan has no tasks; this code fence is never closed/],
    ['## Task 1: a\n## Task 1: b', /:2: the task id 1 is used twice, first on line 1/],
    ['## Task 1: a\nDepends on: Task 9', /:2: task 1 depends on 9, which is not a task/],
    ['## Task 1: a\nDepends on: 2\n## Task 2: b\nDepends on: 1', /:4: .* cycle \(1 → 2 → 1\)/],
    ['## Task 1: a\nRepo: api\n## Task 2: b\nRepo: web', /:4: .* several repositories \(api, web\)/],
    [
      '**Repos:**\n\n| Repo | Batch |\n|---|---|\n| api | 1 |\n| web | 2 |',
      /:1: this plan is for several repositories/,
    ],
    [times(501, () => '- [ ] a'), /:501: the plan has more than 500 tasks/],
    ['é'.repeat(1_000_001), /larger than the limit of 2 MB/],
    ['- a\n'.repeat(400_000), /too many list items/],
    [`## Task 1: a\n## Task 2: b\n${'Depends on: 1\n'.repeat(3000)}`, /repeats its dependencies/],
  ].map(([text, message]) => [message, text]),
)('refuses with %s', (message, text) => {
  expect(() => read(text)).toThrow(BadInput);
  expect(() => read(text)).toThrow(message);
  expect(() => read(text)).toThrow(/^docs\/export\.md/);
});

test.each([
  '## Task 1: a\nRepo: `api`\n## Task 2: b\nRepo: acme/API (the same)',
  '## Task 1: a\n- Repository: UserRepository\n## Task 2: b\n- Repository: OrderRepository',
  '**Repos:**\n\n| Repo | Batch |\n|---|---|\n| api | 1 |\n\n## Task 1: a\n## Task 2: b',
])('%j is for one repository', (text) => expect(ids(text)).toEqual(['1', '2']));

test('"None" is no scope change', () => {
  expect(read('**User-Confirmed Scope Adjustments:** None.', '## Task 1: a').plan.scope_changes).toEqual([]);
});

test.each([
  ['## Task 1: a\n## Before the PR\n- [ ] b\n- [ ] c', 3, /belong to no task/],
  [`## Task 1: a\n${F}\n## Task 2: b`, 2, /never closed/],
  [`## Task 1: a\n${F}js\n## Task 2: b\n${F}js\n${F}`, 2, /still open where line 4/],
  ['- [~] a', 1, /\[~\] is not a tick/],
  ['- [ ] a\n\n**Total tasks**: 3', 3, /has 3 tasks, but 1/],
  ['- [x] a\n  - [ ] b', 2, /open under a ticked item/],
  ['- [ ] a\n\n[ ] b', 3, /not a list item/],
  ['## Task 1: a\n\n**Task 2: b**', 3, /not a heading/],
  ['## Task 1: a\n## Task 3: b', 2, /no task 2/],
  ['## Task 1: a\nDepends on: the new API', 2, /names no task/],
  ['BASE_SHA: main\n## Task 1: a', 1, /not a commit id/],
])('%j gets a warning', (text, line, message) => {
  expect(read(text).warnings).toEqual([{ line, message: expect.stringMatching(message) }]);
});

test.each([
  ['Fix the task list in a[0]', false],
  ['## Task 1: a', false],
  ['## Task 1: a\nDepends on: Task 7', true],
  ['Fix the crash.\n\nDependencies: react 18, node 20\n\n- [x] I searched for duplicates', false],
  ['Fix the crash.\n\nBlocked by: 123\n\n- [ ] Add a test', false],
  ['Fix the crash.\n\n- [ ] Add a test\n  Depends on: #123', false],
  ['## Task 1: a\n## Task 2: b', true],
  ['Do this:\n- [ ] a\n- [ ] b', true],
  ['Acceptance criteria:\n- [ ] a\n- [ ] b', false],
  [`${F}\n- [ ] a\n- [ ] b\n${F}`, false],
])('hasTasks(%j) is %s', (text, expected) => expect(hasTasks(text)).toBe(expected));

test.each([
  'Export.\n\n## Acceptance Criteria\n\nAll of these:\n\n- [ ] One\n- [x] Two\n  lines\n\n## Notes\n- Other',
  'Export.\r\n\r\n**Acceptance criteria:**\r\n1. One\r\n2. Two lines\r\n\r\nThanks!',
  'ACCEPTANCE CRITERIA\n\n* One\n\n* Two lines\n\nNotes:\n- Other',
])('the criteria of %j', (text) => {
  expect(acceptanceCriteria(text)).toEqual([
    { id: 'vc-1', description: 'One' },
    { id: 'vc-2', description: 'Two lines' },
  ]);
});
