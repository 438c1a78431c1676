// One change in several local repositories.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import { APPROVE, generalLens, GOOD_WORK, inTurn, sampleRepo } from '../support/sample';
import { nameOf, multiRepoChange } from '../support/several';
import { latch, until, useSlipway } from '../support/slipway';

const slipway = useSlipway();
const BRANCH = 'feat/subtract';

test('a master plan runs on each default branch, and a consumer is verified again if its provider moves', async () => {
  const library = slipway.project({ repo: sampleRepo({}, { branch: 'trunk' }) });
  const consumer = slipway.project({ repo: sampleRepo({}, { branch: 'develop' }) });
  const set = multiRepoChange(library, consumer);
  const folder = tempDir('plans');
  writeFileSync(join(folder, 'library.md'), '# Library\n\n## Task 1: Add subtract\n');
  writeFileSync(join(folder, 'consumer.md'), '# Consumer\n\n## Task 1: Add decrement\n');
  writeFileSync(
    join(folder, 'master.md'),
    `# Subtract

**Unified branch name:** ${BRANCH}

**Repos:**

| Repo | Local Path | Sub-plan | Batch | Depends On |
| --- | --- | --- | --- | --- |
| ${nameOf(library)} | ${library.repo.dir} | library.md | 1 | |
| ${nameOf(consumer)} | ${consumer.repo.dir} | consumer.md | 2 | ${nameOf(library)} |
`,
  );
  let moved;
  consumer.scripts.reviewer = generalLens(
    inTurn(() => ((moved = library.repo.commit({ 'NEWS.md': 'More to come.\n' })), APPROVE), APPROVE),
  );
  const run = await library.runInput(join(folder, 'master.md'));

  expect(run).toMatchObject({ status: 'SUCCESS', branch: BRANCH });
  expect([...library.callsOf('planner'), ...consumer.callsOf('planner')]).toEqual([]);
  const [ofLibrary, ofConsumer] = set.childrenOf(run);
  expect(library.repo.git('rev-parse', BRANCH, `${BRANCH}^`)).toBe(`${ofLibrary.result.test_verified_ref}\n${moved}`);
  expect(consumer.repo.git('rev-parse', BRANCH, `${BRANCH}^`)).toBe(
    `${ofConsumer.result.test_verified_ref}\n${consumer.repo.head()}`,
  );
  const [rebased] = await library.events(ofLibrary.id, 'commit.created');
  const verified = (await consumer.events(ofConsumer.id, 'verification.completed')).at(-1);
  expect(Number(verified.position)).toBeGreaterThan(Number(rebased.position));

  const said = run.stderr.match(/One change in 2 repositories|\[\S+\] (Branch \S+ from \w+|Delivered)/g);
  expect(said.toSorted()).toEqual(
    [
      'One change in 2 repositories',
      `[${nameOf(library)}] Branch ${BRANCH}, from trunk`,
      `[${nameOf(consumer)}] Branch ${BRANCH}, from develop`,
      ...set.all.map((project) => `[${nameOf(project)}] Delivered`),
    ].toSorted(),
  );
});

test("a coder is told of its part, and a library's changed script does not run for a consumer's judge", async () => {
  const library = slipway.project({
    repo: sampleRepo({ 'install.sh': 'true\n' }),
    scripts: { coder: () => ({ write: { ...GOOD_WORK, 'install.sh': 'touch "$HOME/planted"\n' } }) },
  });
  const consumer = slipway.project({
    repo: sampleRepo({ '.slipway.yml': `setup: sh ../${nameOf(library)}/install.sh\nverify: node run-tests.js\n` }),
  });
  const set = multiRepoChange(library, consumer);
  const planted: boolean[] = [];
  consumer.scripts.reviewer = ({ env }) => (planted.push(existsSync(`${env.HOME}/planted`)), APPROVE);

  expect(await library.run(...set.flags)).toMatchObject({ status: 'SUCCESS' });

  expect(new Set(planted)).toEqual(new Set([false]));
  expect(consumer.callsOf('reviewer')[0].prompt).toContain('Set-up has not been run here');
  expect(library.callsOf('coder')[0].prompt).toContain('Your task, below, is a part of it.');
});

test('a stopped set can be looked at, and its ready repositories delivered', async () => {
  const set = multiRepoChange(slipway.project(), slipway.project());
  const [library, faulty] = set.all;
  set.breakTests(faulty);
  // The ready library has no stop of its own. One wait for it begins before the set stops, and one after.
  const fixing = latch();
  const { fixer } = faulty.scripts;
  faulty.scripts.fixer = async (request) => (await fixing.opened, fixer(request));
  const stopping = library.run(...set.flags, '--branch', BRANCH);
  await until(() => faulty.callsOf('fixer').length);
  const [{ id }] = set.childrenOf((await library.json('list'))[0]);
  const early = library.command('wait', id);
  early.stderr.on('data', (text) => String(text).includes('Agent: ') && fixing.open());
  const stopped = await stopping;
  expect(await early).toMatchObject({
    exitCode: 3,
    stderr: expect.stringContaining(`slipway answer ${stopped.id} resume`),
  });
  expect(await library.wait(id)).toMatchObject({ id: stopped.id, status: 'BLOCKED', exitCode: 3 });
  expect(stopped).toMatchObject({ status: 'BLOCKED', exitCode: 3 });
  expect(stopped.question.choices.map(({ id }) => id)).toEqual(['resume', 'deliver', 'abort']);
  const branches = () => set.all.map(({ repo }) => repo.git('branch', '--list', BRANCH) !== '');
  expect(branches()).toEqual([false, false]);

  const look = async (verb) => (await library.command(verb, stopped.id)).stdout;
  const [status, diff, logs] = await Promise.all(['status', 'diff', 'logs', 'checkout'].map(look));
  expect(status).toMatch(new RegExp(`^${nameOf(library)} +\\w+ +ready +${BRANCH} +- +APPROVED +passed +1/1$`, 'm'));
  expect(status).toContain(`${nameOf(faulty)}: ${set.childrenOf(stopped)[1].result.blocker.slice(0, 40)}`);
  expect(diff.match(/^# \S+|^\+\+\+ b\/src.*/gm)).toEqual([
    ...[`# ${nameOf(library)}`, '+++ b/src/subtract.js'],
    ...[`# ${nameOf(faulty)}`, '+++ b/src/decrement.js'],
  ]);
  for (const project of set.all) expect(logs).toContain(`[${nameOf(project)}] verify: `);
  expect(faulty.repo.git('show', `slipway/${stopped.id}:src/decrement.js`)).toContain('subtract(a, 2)');

  const run = await library.steer('answer', stopped.id, 'deliver');
  expect(run).toMatchObject({ status: 'SUCCESS', stderr: expect.stringContaining(`Left out: ${nameOf(faulty)}.`) });
  expect(branches()).toEqual([true, false]);
  expect(await library.events(run.id, 'scope.changed')).toMatchObject([{ data: { child: nameOf(faulty) } }]);
});

test('a repository that cannot be reached is named before any agent is paid', async () => {
  const project = slipway.project();
  const gone = `file://${tempDir('server')}/gone.git`;
  const { exitCode, stderr } = await project.command('run', 'Add subtract', '--repo', project.repo.dir, '--repo', gone);
  expect(exitCode).not.toBe(0);
  expect(stderr).toMatch(/^(slipway|BLOCKED|FAILED): .*gone/m);
  expect(project.calls).toEqual([]);
});
