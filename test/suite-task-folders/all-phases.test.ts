// A task folder is driven as a person would drive it: one command at a time, with edits in between.
import { existsSync, readFileSync } from 'node:fs';
import { APPROVE, GOOD_WORK, HONEST, inTurn, reject } from '../support/sample';
import { useSlipway } from '../support/slipway';
import { folderIn, planOf, verdict } from '../support/task-folder';

const slipway = useSlipway();

test('from DRAFT to VERIFIED, through a rejected plan, an edit, a rework and a contract failure', async () => {
  const project = slipway.project({
    scripts: {
      planner: () => planOf(),
      'plan-reviewer': inTurn(reject({ title: 'No task covers negative numbers' }), APPROVE),
      // Under the second plan, its task is found to be done already.
      coder: inTurn({ write: GOOD_WORK }, ({ task }) => ({ write: { 'README.md': task!.description } }), {}),
      verifier: inTurn(
        verdict('FAIL'),
        verdict('FAIL', { contract_failed: 'vc-1 rests on a module that is not there.' }),
        HONEST.verifier!,
      ),
    },
  });
  const folder = folderIn(project);

  expect(await folder.task()).toEqual([0, 'REVIEWING']);
  expect(folder.read('design.md')).toMatch(
    /## Interfaces and Data\n\nN\/A[^]*## Criteria Coverage Map[^]*\| vc-1 \|.*\| 1 \|\n$/,
  );
  expect(JSON.parse(folder.read('contract.json'))).toMatchObject({
    taskRiskTier: 'low',
    verificationCriteria: [
      { id: 'vc-1', dimension: 'correctness', description: expect.stringMatching(/^When .* shall /) },
    ],
  });
  expect(await folder.task()).toEqual([0, 'PLANNING']);
  expect(folder.read('reviews.md')).toContain('- [ ] No task covers negative numbers');
  expect(await folder.task()).toEqual([0, 'REVIEWING']);
  expect(project.callsOf('planner')[1]!.prompt).toContain('No task covers negative numbers');
  expect(await folder.task()).toEqual([0, 'REVIEWED']);
  expect(project.callsOf('coder')).toEqual([]);

  folder.edit('tasks.md', (text) =>
    `${text}\n## Task 2: Document it\n\nSay that subtract exists.\n`.replaceAll('\n', '\r\n'),
  );
  folder.edit('contract.json', (text) => text.replace('"tests"', '"tests", "Browser Evidence"'));
  expect(await folder.task('--phase', 'execute')).toEqual([0, 'EXECUTED']);
  expect(folder.read('tasks.md').match(/- \[x\] Done\r\n/g)).toHaveLength(2);

  expect(await folder.task()).toEqual([0, 'EXECUTING']);
  expect(JSON.parse(folder.read('verifies.json'))).toMatchObject({
    overall: 'fail',
    dimensions: { correctness: { status: 'fail' }, security: { status: 'pass' } },
  });
  expect(folder.read('verifies.md')).toContain('[pending: Browser Evidence]');
  expect(await folder.task()).toEqual([0, 'EXECUTED']);
  expect(project.callsOf('fixer')).toHaveLength(1);
  expect(await folder.task()).toEqual([0, 'PLANNING']);
  for (const state of ['REVIEWING', 'REVIEWED', 'EXECUTED', 'VERIFIED'])
    expect(await folder.task()).toEqual([0, state]);

  const state = folder.read('state.md');
  const branch = /^branch: (.+)/m.exec(state)![1]!;
  expect(project.repo.git('show', `${branch}:README.md`)).toContain('Say that subtract exists.');
  const setbacks = [
    /\| PLANNING \| review \|.*negative numbers/,
    /\| EXECUTING \| verify \|.*vc-1/,
    /\| PLANNING \| verify \|.*not there/,
  ];
  expect(state).toMatch(new RegExp(setbacks.map(({ source }) => source).join('[^]*')));
  expect([folder.path('verifies.md'), folder.path('verifies.json')].filter(existsSync)).toEqual([]);
  expect(folder.copies().map((file) => readFileSync(file, 'utf8'))).toContainEqual(
    expect.stringContaining('Document it'),
  );

  project.repo.git('checkout', '--quiet', branch);
  expect(await folder.check('--with-git-diff')).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('[pending: Browser'),
  });
  const contract = folder.read('contract.json');
  folder.write('contract.json', contract.replace('returns 2', 'returns 3'));
  expect(await folder.check()).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('not those that were verified'),
  });
  expect((await project.command('task', folder.dir)).stderr).toContain('verified without your edits to contract.json');
  folder.write('contract.json', contract);
  project.repo.commit({ 'src/subtract.js': 'exports.subtract = () => 2;\n' });
  expect(await folder.check()).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('not the one that state.md records'),
  });
}, 300_000);
