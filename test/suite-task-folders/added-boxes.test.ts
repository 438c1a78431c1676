import { HONEST, GOOD_WORK, inTurn } from '../support/sample';
import { useSlipway } from '../support/slipway';
import { folderIn, planOf, verdict } from '../support/task-folder';

const slipway = useSlipway();

test('a box added to verifies.md is worked on, before the rework or after it, and only once', async () => {
  const project = slipway.project({
    scripts: {
      planner: () => planOf(),
      coder: inTurn({ write: GOOD_WORK }, ({ session }) => ({ write: { 'README.md': session } })),
      verifier: inTurn(verdict('FAIL'), HONEST.verifier!),
    },
  });
  const folder = folderIn(project);
  const asked = () => project.callsOf('coder').map(({ task }) => task!.description);
  for (const state of ['REVIEWING', 'REVIEWED', 'EXECUTED', 'EXECUTING'])
    expect(await folder.task()).toEqual([0, state]);

  folder.edit('verifies.md', (text) => `${text}- [ ] Refuse strings\n`);
  expect(await folder.task()).toEqual([0, 'EXECUTED']);
  expect(asked()[1]).toMatch(/- vc-1 failed.*\n- Refuse strings$/);

  folder.edit('verifies.md', (text) => `${text.replace('[ ] Refuse', '[x] Refuse')}- [ ] Take fractions\n`);
  const { stdout, stderr } = await project.command('task', folder.dir, '--all', '--verify', 'true');
  expect(stdout).toContain('Task is complete.');
  expect(stderr).toContain('--verify is not used');
  expect(asked().slice(2)).toEqual([expect.stringMatching(/right:\n\n- Take fractions$/)]);
}, 300_000);
