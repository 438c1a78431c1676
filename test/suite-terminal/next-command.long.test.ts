// Each stop ends with a command, and these tests go on by pasting it.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import { feature, queueOf } from '../support/queue';
import { APPROVE, generalLens, GOOD_WORK, inTurn, reject, sampleRepo } from '../support/sample';
import { multiRepoChange } from '../support/several';
import { type Project, ROOT, type ProjectOptions, useSlipway } from '../support/slipway';
import { folderIn, planOf } from '../support/task-folder';
import { printedCommand, shellOf } from './shell';

const slipway = useSlipway();
const RUN = ['run', 'Add a subtract function'];

/** Pastes the last line of each command's output, until a run is delivered. Gives the commands' names. */
async function pasteOnwards(project: Project, output: string): Promise<string[]> {
  const { paste } = shellOf(slipway, project.repo.dir);
  const names = [];
  for (let said = output; !said.includes('\nSUCCESS: ') && names.length < 6;) {
    expect(said.split('\n').at(-1)).toMatch(/^Next: /);
    const ended = await paste(printedCommand(said));
    expect(ended).toMatchObject({ exitCode: 0 });
    names.push(/ slipway (\w+)/.exec(printedCommand(said))[1]);
    said = ended.stderr || ended.stdout;
  }
  return names;
}

function withTheirBranch() {
  const repo = sampleRepo();
  repo.git('checkout', '--quiet', '-b', 'topic');
  repo.commit({ 'theirs.txt': 'their work' });
  repo.git('checkout', '--quiet', 'main');
  return repo;
}

const costly = () => ({ write: GOOD_WORK, envelope: { usage: { tokens: 900, usd: 1.25 } } });
const STOPS: [string, () => ProjectOptions, string[], string][] = [
  ['a question', () => ({ repo: withTheirBranch() }), ['--branch', 'topic'], 'answer'],
  ['a plan', () => ({ scripts: { planner: () => planOf() } }), ['--workflow', 'feature', '--approve-plan'], 'approve'],
  ['a spent budget', () => ({ scripts: { coder: costly }, config: { limits: { budget_usd: 1 } } }), [], 'resume'],
  [
    'an agent that failed',
    () => ({
      scripts: { coder: inTurn({ envelope: { status: 'fail' } }, costly) },
      config: { limits: { agent_retries: 0 } },
    }),
    [],
    'resume',
  ],
];

test.each(STOPS)('after %s', async (_, options, flags, name) => {
  const project = slipway.project(options());
  const { stderr, exitCode } = await project.command(...RUN, ...flags);
  expect([exitCode, await pasteOnwards(project, stderr)]).toEqual([3, [name, 'wait']]);
});

test('after a finding that stands, each way on works, also with a configuration whose path needs quotes', async () => {
  const project = slipway.project({ scripts: { reviewer: generalLens(inTurn(reject(), APPROVE)), fixer: () => ({}) } });
  const config = join(tempDir('config'), "Ada's $own.yml");
  copyFileSync(project.configFile, config);
  const { stderr } = await slipway.cli([...RUN, '--config', config], { cwd: project.repo.dir });
  const { paste } = shellOf(slipway, tempDir('elsewhere'));

  expect((await paste(printedCommand(stderr, 'To see the work'))).stdout).toContain('+exports.subtract');
  await paste(printedCommand((await paste(printedCommand(stderr, 'To mend it yourself'))).stderr));
  expect(project.repo.git('branch', '--show-current')).toMatch(/^slipway\//);
  expect(await paste(printedCommand(stderr, 'To give the agents a hint'))).toMatchObject({ exitCode: 2 });
  const waived = await paste(printedCommand(stderr, 'To accept F1 as it is'));
  expect(await pasteOnwards(project, waived.stderr)).toEqual(['wait']);
});

test('a refused command says what would work, and a cancelled run what is left of it', async () => {
  const project = slipway.project({ scripts: { planner: () => planOf() } });
  const { id } = await project.run('--workflow', 'feature', '--approve-plan');
  const refused = await project.command('resume', id);
  expect([refused.exitCode, printedCommand(refused.stderr)]).toEqual([
    2,
    expect.stringMatching(`slipway approve ${id} --about \\w{8} --config \\S+$`),
  ]);

  const { stderr } = await project.command('cancel', id);
  expect((await shellOf(slipway, project.repo.dir).paste(printedCommand(stderr))).stdout).toContain(
    'There is only add.',
  );
});

test('after one of several repositories has stopped', async () => {
  const { all, flags, breakTests } = multiRepoChange(slipway.project(), slipway.project());
  const { repair } = breakTests(all[1]);
  const { stderr } = await all[0].command('run', 'Add subtract', ...flags);
  repair();
  expect(await pasteOnwards(all[0], stderr)).toEqual(['answer', 'wait']);
});

test('after a queue has reached its cap', async () => {
  const project = slipway.project({ config: { limits: { max_iterations: 1 } } });
  const { stderr } = await queueOf(project, [feature('one'), feature('two')]).run();
  expect(await pasteOnwards(project, stderr)).toEqual(['resume', 'wait']);
});

test("between a task folder's phases, from the task's own command and from status in another folder", async () => {
  const project = slipway.project({ scripts: { planner: () => planOf() } });
  const folder = folderIn(project, "tasks/Ada's task");
  const { stdout } = await project.command('task', folder.dir);
  const state = () => /^state: (\w+)/m.exec(folder.read('state.md'))[1];
  const states = [state()];
  await shellOf(slipway, project.repo.dir).paste(printedCommand(stdout));
  states.push(state());

  const { paste } = shellOf(slipway, tempDir('elsewhere'));
  const [{ id }] = await project.json('list');
  await paste(
    printedCommand(
      (await paste(`SLIPWAY_HOME=${slipway.home} slipway status ${id} --config ${project.configFile}`)).stdout,
    ),
  );
  expect(new Set([...states, state()]).size).toBe(3);
});

test('from a clone the command is ./slipway; with a server it names that server, and never its token', async () => {
  const { id } = await slipway.project().run();
  const { url, token } = JSON.parse(readFileSync(join(slipway.home, 'server.json'), 'utf8'));
  const { paste } = shellOf(slipway, ROOT);
  const { stdout } = await paste(`SLIPWAY_URL=${url} ./slipway status ${id}`, { SLIPWAY_TOKEN: token });

  expect(printedCommand(stdout)).toBe(`SLIPWAY_URL=${url} ./slipway diff ${id}`);
  expect((await paste(printedCommand(stdout), { SLIPWAY_TOKEN: token })).stdout).toContain('+exports.subtract');
});
