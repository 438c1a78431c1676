// What is answered from the folder alone: the state guard, bad input, and `contract check`.
import { readdirSync } from 'node:fs';
import { useSlipway } from '../support/slipway';
import { CONTRACT, folderIn, MIGRATION } from '../support/task-folder';

const slipway = useSlipway();
afterEach(() => expect(readdirSync(slipway.home)).toEqual([]));

const judged = (result: string, more = {}) =>
  JSON.stringify({ criteria: [{ id: 'vc-1', result }], overall: 'pass', ...more });

function folderWith(files: Record<string, string>) {
  const project = slipway.project();
  const folder = folderIn(project);
  const usual = {
    'state.md': '---\nstate: EXECUTED\n---\n',
    'tasks.md': '- [x] Add it\n',
    'contract.json': JSON.stringify(CONTRACT),
  };
  for (const [file, text] of Object.entries({ ...usual, ...files })) folder.write(file, text);
  return { project, folder };
}

test.each([
  [{}, ['--phase', 'plan'], 'is EXECUTED, which does not allow the plan phase. Next: '],
  [{}, ['--phase', 'plan'], 'slipway task tasks/subtract --phase verify'],
  [{ 'state.md': '---\nstate: VERIFIED\n---\n' }, ['--phase', 'verify'], 'Task is complete.'],
  [{ 'state.md': '---\nstate: DONE\n---\n' }, [], 'tasks/subtract/state.md, line 2'],
  [{ 'contract.json': '{\n"taskRiskTier": low\n}' }, [], 'tasks/subtract/contract.json, line 2'],
  [
    { 'tasks.md': '## Task 1: A\nDepends on: Task 2\n## Task 2: B\nDepends on: Task 1\n' },
    [],
    'tasks/subtract/tasks.md:4: tasks depend on each other in a cycle',
  ],
])('task on %j with %j is refused, and the folder is left as it was', async (files, args, message) => {
  const { project, folder } = folderWith(files);
  const contents = () => readdirSync(folder.dir).map((file) => [file, folder.read(file)]);
  const before = contents();

  expect(await project.command('task', 'tasks/subtract', ...args)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
  expect(contents()).toEqual(before);
});

test.each([
  [{ 'verifies.json': judged('pass') }, 0, 'pass: EXECUTED'],
  [{ 'verifies.json': judged('SKIP') }, 0, 'pass: EXECUTED'],
  [{ 'verifies.json': judged('FAIL') }, 1, 'vc-1 failed, and with it the correctness dimension'],
  [{ 'verifies.json': judged('PASS', { criteria: [] }) }, 1, 'vc-1 has no result'],
  [
    { 'verifies.json': judged('PASS', { dimensions: { security: { findings: ['SQL'] } } }) },
    1,
    'security dimension failed: SQL',
  ],
  [
    { 'verifies.json': judged('PASS', { dimensions: { Security: { findings: 'SQL' } } }) },
    1,
    'security dimension failed: SQL',
  ],
  [
    { 'verifies.json': judged('PASS'), 'tasks.md': '## Task 1: A\nFiles: `src/auth/a.js`\n' },
    1,
    'src/auth/a.js, which is of high',
  ],
  [{}, 1, 'has no verifies.json'],
  [{ 'state.md': '---\nstate: VERIFIED\n---\n' }, 1, 'records no verified change'],
])('contract check on %j exits %d', async (files, exitCode, message) => {
  expect(await folderWith(files).folder.check()).toMatchObject({ exitCode, stdout: expect.stringContaining(message) });
});

test('--with-git-diff finds a migration that the plan does not name', async () => {
  const { project, folder } = folderWith({ 'verifies.json': judged('PASS') });
  project.repo.git('checkout', '--quiet', '-b', 'work');
  project.repo.commit(MIGRATION);

  expect(await folder.check()).toMatchObject({ exitCode: 0 });
  expect(await folder.check('--with-git-diff')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('db/migrations/1.sql'),
  });
});
