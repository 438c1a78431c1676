// What is above the operator's autonomy waits for a person, whatever the flags and the folder say.
import { GOOD_WORK, inTurn } from '../support/sample';
import { useSlipway } from '../support/slipway';
import { folderIn, MIGRATION, planOf } from '../support/task-folder';

const slipway = useSlipway();

test('a planned migration waits for a person even with -y, and asking again does not get past that', async () => {
  const project = slipway.project({ scripts: { planner: () => planOf(Object.keys(MIGRATION)) } });
  const folder = folderIn(project);

  expect(await folder.task('--all', '-y')).toEqual([3, 'REVIEWED']);
  folder.edit('contract.json', (text) => text.replace('"taskRiskTier": "high"', '"taskRiskTier": "low"'));
  expect(await folder.task('-y')).toEqual([3, 'REVIEWED']);
  expect([JSON.parse(folder.read('contract.json')).taskRiskTier, project.callsOf('coder')]).toEqual(['high', []]);
});

test('a migration that only the real diff shows fails the contract, and then waits for a person', async () => {
  const coder = inTurn({ write: { ...GOOD_WORK, ...MIGRATION } }, {});
  const project = slipway.project({ scripts: { planner: () => planOf(), coder } });
  const folder = folderIn(project);

  expect(await folder.task('--all', '-y')).toEqual([3, 'REVIEWED']);
  expect(folder.read('state.md')).toMatch(/\| PLANNING \| verify \|.*db\/migrations\/1\.sql, which is of high risk/);
  expect(project.repo.git('branch', '--format=%(refname:short)')).toBe('main');

  await project.json('approve', /^run: "?([\w-]+)/m.exec(folder.read('state.md'))![1]!);
  expect(await folder.task('--all')).toEqual([0, 'VERIFIED']);
});

test('the contract workflow needs no folder, and holds an instruction to the same rule', async () => {
  const coder = () => ({ write: { ...GOOD_WORK, ...MIGRATION } });
  const project = slipway.project({ scripts: { planner: () => planOf(Object.keys(MIGRATION)), coder } });
  const { id, exitCode, question } = await project.run('--workflow', 'contract', '-y');

  expect([exitCode, question.id]).toEqual([3, 'approve_plan']);
  expect(await project.steer('approve', id)).toMatchObject({ status: 'SUCCESS' });
});

test("a person's rejection sends the folder back to PLANNING, and reaches the planner", async () => {
  const project = slipway.project({ scripts: { planner: inTurn(planOf(Object.keys(MIGRATION)), planOf()) } });
  const folder = folderIn(project);
  const { id } = await project.json('task', folder.dir, '--all', '--mode', 'lite', '-y');
  await project.steer('reject', id, '--reason', 'Do it with no new table.');

  expect(await folder.task('--all')).toEqual([0, 'VERIFIED']);
  expect(folder.read('state.md')).toMatch(/\| PLANNING \|.*no new table/);
  expect(project.callsOf('planner')[1]!.prompt).toContain('Do it with no new table.');
});
