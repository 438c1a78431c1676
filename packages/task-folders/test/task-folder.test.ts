import type { Contract, ContractView, FolderState, Plan } from '@slipway/contracts';
import { designSections, type Folder, readFolder, readState, stateAfterSubmit, updateFolder } from '../src/index';

const CONTRACT: Contract = {
  riskTierRules: {},
  taskRiskTier: 'low',
  mergePolicy: { requiredChecks: ['tests'] },
  verificationCriteria: [{ id: 'vc-1', dimension: 'correctness', description: 'It shall subtract.' }],
};

function runAt(
  states: FolderState[],
  {
    description = 'With a test.',
    done = false,
    ...more
  }: Partial<ContractView> & { description?: string; done?: boolean } = {},
) {
  const task = {
    id: '1',
    title: 'Add it',
    description,
    depends_on: [],
    files: ['src/a.js', 'bin'],
    criteria: ['vc-1'],
    done: false,
  };
  const criteria = [{ id: 'vc-1', description: 'It shall subtract.' }];
  const plan: Plan = { title: 'Subtract', header: '', tasks: [task], criteria, scope_changes: [], base_sha: null };
  const contract: ContractView = {
    state: states.at(-1)!,
    moves: states.map((to, index) => ({
      from: states[index - 1] ?? 'DRAFT',
      to,
      phase: 'plan',
      reason: 'a | b',
      time: '2026-01-02T03:04:05.000Z',
    })),
    between_phases: true,
    plans_made: 1,
    papers: { evaluation: '', design: designSections('Option A: this\n\nOption B: that', {}), criteria: [] },
    contract: CONTRACT,
    ...{ plan_review: null, verifies: null, checks: [], work: null },
    ...more,
  };
  const tasks = [{ id: '1', title: 'Add it', status: done ? ('done' as const) : ('pending' as const) }];
  return { id: 'r1', state: 'paused' as const, plan, tasks, branch: null, contract };
}

function updated(folder: Folder, run: ReturnType<typeof runAt>, last = readState(folder)) {
  const update = updateFolder(folder, last, run);
  const texts = {
    ...folder.texts,
    ...Object.fromEntries(update.writes.map(({ file, text }) => [file, text ?? undefined])),
  };
  return { ...update, name: folder.name, texts };
}

const DRAFT: Folder = { name: 't', texts: { 'context.md': 'Subtract.' } };
const PLANNED: FolderState[] = ['PLANNING', 'REVIEWING'];
const planned = (description?: string) => updated(DRAFT, runAt(PLANNED, { description }), stateAfterSubmit(DRAFT));
const having = (texts: Folder['texts']): Folder => ({ name: 't', texts: { ...planned().texts, ...texts } });

test.each(['With a test.', '## Task 2: Another\n\n- [ ] A box', 'Depends on: Task 9', '```js\nnever closed'])(
  "a task's own words stay words: %j",
  (description) => {
    expect(readFolder(planned(description)).plan!.tasks).toEqual(runAt(PLANNED, { description }).plan.tasks);
  },
);

test.each([
  ['CRLF and a BOM', (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['spaces at the ends of lines', (text: string) => text.replaceAll('\n', ' \n')],
])('a folder saved with %s is not edited, and has the same tasks', (_, save) => {
  const read = readFolder(
    having(Object.fromEntries(Object.entries(planned().texts).map(([file, text]) => [file, save(text)]))),
  );

  expect(read).toMatchObject({
    state: 'REVIEWING',
    edited: false,
    contract: CONTRACT,
    plan: { tasks: runAt(PLANNED).plan.tasks },
  });
});

test.each([
  [{ 'state.md': 'state: DRAFT' }, 't/state.md, line 1: it must begin with front matter'],
  [{ 'state.md': '---\nstate: DRAFT\n' }, 't/state.md, line 1: the front matter that begins here is never closed'],
  [{ 'state.md': '---\n<<<<<<< HEAD\n' }, 't/state.md, line 2: it has the marks of a merge conflict'],
  [{ 'contract.json': JSON.stringify({ ...CONTRACT, verificationCriteria: [] }) }, '"verificationCriteria" is empty'],
  [
    { 'contract.json': JSON.stringify(CONTRACT).replace('It shall subtract.', '') },
    'the criterion "vc-1" has no description',
  ],
  [{ 'tasks.md': undefined }, 't/tasks.md is missing, and the state REVIEWING needs it'],
  [{ 'context.md': ' ' }, 't/context.md is empty'],
])('%j is refused', (texts, message) => {
  expect(() => readFolder(having(texts))).toThrow(message);
});

test('a folder that shows its run is not written again', () => {
  expect(updated(planned(), runAt(PLANNED)).writes).toEqual([]);
});

test('a design.md with bare carriage returns has the same design', () => {
  const saved = having({ 'design.md': planned().texts['design.md']!.replaceAll('\n', '\r') });

  expect(readFolder(saved).plan).toEqual(readFolder(planned()).plan);
});

test("the reviewer's choice goes into design.md", () => {
  const plan_review = { approved: true, summary: 'Fine. Chosen: Option A, as it is small.', findings: [] };

  expect(planned().texts['design.md']).toContain('**Chosen:** _left to the reviewer_');
  expect(updated(planned(), runAt([...PLANNED, 'REVIEWED'], { plan_review })).texts['design.md']).toContain(
    '**Chosen:** Option A, as it is small.',
  );
});

test('a task added while the run works is kept, stays open, and is handed in by the next command', () => {
  const folder = having({ 'tasks.md': `${planned().texts['tasks.md']}\n## Task 2: Mine\n` });
  const after = updated(folder, runAt([...PLANNED, 'REVIEWED', 'EXECUTING', 'EXECUTED'], { done: true }));

  expect([after.unsubmitted, after.toBackUp]).toEqual([['tasks.md'], []]);
  expect(readFolder(after)).toMatchObject({
    edited: true,
    plan: { tasks: [{ done: true }, { title: 'Mine', done: false }] },
  });
});

test('a verify phase that stops for a person writes its verdict, though it makes no move', () => {
  const verifies = {
    criteria: [],
    dimensions: { security: { status: 'fail' as const, findings: ['SQL'] } },
    overall: 'fail' as const,
  };
  const run = runAt([...PLANNED, 'REVIEWED', 'EXECUTING', 'EXECUTED', 'VERIFYING'], { verifies });
  const { writes } = updateFolder(planned(), readState(planned()), { ...run, state: 'needs_human_review' });

  expect(writes.find(({ file }) => file === 'verifies.md')?.text).toContain('- [ ] security: SQL');
});
