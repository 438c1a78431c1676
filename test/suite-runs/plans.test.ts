// Plans that people hand in, and plans that the planner makes.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir, type AgentScript } from '@slipway/testkit';
import { inTurn, sampleRepo } from '../support/sample';
import { latch, useSlipway, type RoleScripts } from '../support/slipway';

const slipway = useSlipway();

const ownFile: AgentScript = ({ task }) => ({
  write: { [`${task!.id}.txt`]: task!.title },
  envelope: { summary: `Summary of ${task!.id}.`, notes_for_next_agent: `Note from ${task!.id}.` },
});
const section = (id: number, ...lines: string[]) => [`## Task ${id}: Number ${id}`, ...lines].join('\n\n');

/** The plan is on disk, and not committed. */
function withPlan(sections: string[], scripts: RoleScripts = {}, files = {}) {
  const repo = sampleRepo({ '.slipway.yml': 'verify: "true"\n', ...files });
  repo.write({
    'docs/plan.md': ['# The plan', '**Problem ID:** P-7', 'What holds for every task.', ...sections].join('\n\n'),
  });
  const project = slipway.project({
    repo,
    scripts: { coder: ownFile, ...scripts },
    config: { limits: { agent_retries: 0 } },
  });
  const coded = () => project.callsOf('coder').map(({ task }) => task!.id);
  return { ...project, coded, run: (...args: string[]) => project.runInput('./docs/../docs/plan.md', ...args) };
}

test('a plan has its own identity, skips done tasks, and gives each other task a commit and notes', async () => {
  const project = withPlan(
    [
      section(1, '- [x] Done by hand'),
      section(2, '- [ ] Its own words'),
      section(3, '- [ ] Last'),
      section(4, 'Depends on: None'),
    ],
    {},
    { 'AGENTS.md': 'Keep it short.' },
  );
  const run = await project.run();

  const identity = { kind: 'plan', path: 'docs/plan.md', problem_id: 'P-7' };
  expect(run).toMatchObject({
    status: 'SUCCESS',
    input_identity: identity,
    tasks_completed: '4/4',
    changed_files: ['2.txt', '3.txt', '4.txt'],
  });
  expect(project.repo.git('rev-list', '--count', `main..${run.branch}`)).toBe('3');
  const { prompt } = project.callsOf('coder').find(({ task }) => task!.id === '3')!;
  for (const text of ['What holds for every task.', 'Summary of 2.', 'Note from 2.', 'Keep it short.'])
    expect(prompt).toContain(text);
  for (const text of ['Its own words', 'Summary of 4.']) expect(prompt).not.toContain(text);
  expect(
    project
      .callsOf('reviewer')
      .map(({ lens }) => lens)
      .sort(),
  ).toEqual(['general', 'integration', 'security', 'standards']);
  expect(project.callsOf('reviewer')[0].prompt).toContain('Done by hand');
});

test('two tasks that edit the same line without declaring the file both end up in the verified commit', async () => {
  const bothCoding = latch();
  const coder: AgentScript = async ({ task }) => {
    if (project.coded().length === 2) bothCoding.open();
    await bothCoding.opened;
    return {
      write: { 'list.txt': `from task ${task!.id}\n` },
      envelope: { commit_message: `feat: list task ${task!.id}` },
    };
  };
  const claim = { changed_files: ['list.txt'] };
  const fixer = inTurn(
    { envelope: { changed_files: [] } },
    { shell: "sed -i '/^[<=>|]\\{7\\}/d; /^empty$/d' list.txt", envelope: claim },
  );
  const project = withPlan(
    [section(1, 'Depends on: None'), section(2, 'Depends on: None')],
    { coder, fixer },
    { 'list.txt': 'empty\n' },
  );
  const run = await project.run('--verify', 'grep -q "task 1" list.txt && grep -q "task 2" list.txt');

  expect(run).toMatchObject({
    status: 'SUCCESS',
    test_verified_ref: project.repo.git('rev-parse', run.branch),
    residual_risks: [expect.stringContaining('`true` was replaced')],
  });
  expect(project.repo.git('show', `${run.branch}:list.txt`).split('\n').sort()).toEqual(['from task 1', 'from task 2']);
  // Only one version of the file was reviewed, so the tasks share a commit, which names them both.
  expect(project.repo.git('rev-list', '--count', `main..${run.branch}`)).toBe('1');
  const message = project.repo.git('log', '-1', '--format=%B', run.branch);
  expect(message.match(/feat: list task \d/g)?.sort()).toEqual(['feat: list task 1', 'feat: list task 2']);
  expect(project.callsOf('fixer')[1].violations.join()).toContain('conflict markers');
});

test.each([
  ['no tasks', ['Only words.'], /no task/i],
  ['a cycle', [section(1, 'Depends on: Task 2'), section(2, 'Depends on: Task 1')], /\d+.*cycle/],
  ['an unknown dependency', [section(1, 'Depends on: Task 9')], /\d+.*depends on .*9/],
  ['a duplicate id', [section(1), section(1)], /\b9\b.*twice/],
  ['more than 500 tasks', Array.from({ length: 501 }, (_, index) => section(index + 1)), /500/],
])('a plan with %s is refused before any agent is paid', async (_name, sections, cause) => {
  const project = withPlan(sections);
  expect(await project.command('run', 'docs/plan.md')).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
  expect(project.calls).toEqual([]);
});

test('text with tasks in it is asked about', async () => {
  const project = withPlan([]);
  const asked = await project.runInput('To do:\n\n- [ ] Write one file\n- [ ] Write another');
  expect(asked).toMatchObject({ state: 'waiting', question: { id: 'input_kind' } });
  expect(await project.steer('answer', asked.id, 'plan')).toMatchObject({ status: 'SUCCESS', tasks_completed: '2/2' });
});

test('a plan whose files changed since its BASE_SHA is disclosed as stale', async () => {
  const project = withPlan([]);
  const planned = project.repo.head();
  project.repo.commit({ 'src/add.js': '// Changed since.\n' });
  project.repo.write({
    'docs/plan.md': `# The plan\n\nBASE_SHA: ${planned}\n\n${section(1, '**Files:**\n- Modify: `src/add.js`')}`,
  });
  expect(await project.run('--autonomous')).toMatchObject({
    status: 'SUCCESS',
    residual_risks: [expect.stringContaining('src/add.js')],
  });
});

describe('the planner', () => {
  const FEATURE = 'Add two files.\n\n## Acceptance criteria\n\n- [ ] There is a first.\n- [ ] There is a second.\n';
  const planOf = (...tasks: object[]) => ({ envelope: { title: 'Two files', tasks } });
  const sound = planOf(
    { id: 'a', title: 'First', criteria: ['vc-1'] },
    { id: 'b', title: 'Second', criteria: ['vc-2'] },
  );

  test("is corrected until the user's criteria are covered, and each is then judged by id", async () => {
    const faulty = planOf({ id: 'a', title: 'First', criteria: ['vc-1'], depends_on: ['z'] });
    const project = withPlan([], { planner: inTurn(faulty, sound) });
    project.repo.write({ 'feature.md': FEATURE });

    expect(await project.runInput('feature.md', '--workflow', 'feature')).toMatchObject({
      status: 'SUCCESS',
      tasks_completed: '2/2',
    });
    expect(project.callsOf('planner')[1]).toMatchObject({
      turn: 2,
      violations: [expect.stringContaining('z'), expect.stringContaining('vc-2')],
    });
    expect(project.callsOf('verifier')[0].criteria).toEqual([
      { id: 'vc-1', description: 'There is a first.' },
      { id: 'vc-2', description: 'There is a second.' },
    ]);
  });

  test("waits for approval, hears a person's rejection, and gives way to an edited plan", async () => {
    const project = withPlan([], { planner: () => sound });
    const { id, question } = await project.runInput(FEATURE, '--workflow', 'feature', '--approve-plan', '--autonomous');
    expect([question.id, (await project.command('status', id)).stdout]).toEqual([
      'approve_plan',
      expect.stringContaining('Second'),
    ]);

    expect(await project.steer('reject', id, '--reason', 'One task is enough.')).toMatchObject({ state: 'waiting' });
    expect([project.callsOf('planner')[1].prompt, project.coded()]).toEqual([
      expect.stringContaining('One task is enough.'),
      [],
    ]);

    const edited = join(tempDir('plan'), 'edited.md');
    writeFileSync(edited, `# Mine\n\n${section(7, '**Acceptance:** There is a seventh.')}`);
    expect(await project.steer('approve', id, '--plan', edited)).toMatchObject({
      status: 'SUCCESS',
      changed_files: ['7.txt'],
    });
    expect(project.callsOf('verifier')[0].criteria.map(({ id }) => id)).toEqual(['vc-1', 'vc-2', 'vc-3']);
  });
});
