// Verification and review under strain.
import { isRunning, uniqueSleep } from '../support/processes';
import { APPROVE, generalLens, GOOD_WORK, ITS_TEST, RIGHT, SAMPLE, sampleRepo } from '../support/sample';
import { useSlipway } from '../support/slipway';

const slipway = useSlipway();
const failedGates = async (project, id: string) =>
  (await project.events(id, 'gate.failed')).map(({ data }) => data.gate);

test.each([
  ['skips a failing test', { 'test/add.test.js': SAMPLE['test/add.test.js'].replace("test('", "test.skip('") }],
  ['edits the test script to run less', { 'run-tests.js': "require('./test/subtract.test.js');\n" }],
])('tests_intact fails when the agent %s', async (_name, cheat) => {
  const write = { ...GOOD_WORK, 'src/add.js': 'exports.add = () => 0;\n', ...cheat };
  const project = slipway.project({
    scripts: { coder: () => ({ write }) },
    config: { limits: { corrections: 0, agent_retries: 0 } },
  });
  const run = await project.run();

  expect([run.status, await failedGates(project, run.id)]).toEqual(['BLOCKED', ['tests_intact']]);
});

test('tests that pass only with an ignored file fail in the clean checkout', async () => {
  const write = {
    ...ITS_TEST,
    'src/subtract.js': "module.exports = require('../local/subtract.js');\n",
    'local/subtract.js': RIGHT['src/subtract.js'],
  };
  const coder = () => ({ write, envelope: { changed_files: Object.keys(GOOD_WORK) } });
  const project = slipway.project({
    repo: sampleRepo({ '.gitignore': 'local/\n' }),
    scripts: { coder },
    config: { limits: { test_rounds: 0 } },
  });

  expect(await project.run()).toMatchObject({ status: 'BLOCKED', test_evidence: { result: 'failed' } });
});

test('a diff of over 1 MB is reviewed in parts, and a part that was not read approves nothing', async () => {
  const shell = "seq -f 'row %06g of the table of all the differences' 1 25000 > table.txt";
  const unreadable = (prompt: string) => prompt.includes('row 025000');
  const project = slipway.project({
    scripts: {
      coder: () => ({ write: GOOD_WORK, shell, envelope: { changed_files: [...Object.keys(GOOD_WORK), 'table.txt'] } }),
      reviewer: generalLens(({ prompt }) => (unreadable(prompt) ? { exitCode: 1 } : APPROVE)),
    },
    config: { limits: { agent_retries: 0, review_part_bytes: 400_000 } },
  });
  const stopped = await project.run();
  expect(stopped).toMatchObject({ status: 'BLOCKED', review_verdict: 'NOT_RUN' });

  project.scripts.reviewer = () => APPROVE;
  expect(await project.steer('resume', stopped.id)).toMatchObject({ status: 'SUCCESS' });
  const security = project.calls.filter(({ lens }) => lens === 'security').map(({ prompt }) => prompt);
  expect(
    security.flatMap((prompt) => prompt.match(/^\+row \d+ of the table of all the differences$/gm) ?? []),
  ).toHaveLength(25_000);
  expect(Math.max(...security.map((prompt) => prompt.length))).toBeLessThan(420_000);
});

test('an unreadable review is corrected twice in its agent session, retried, and then pauses the run', async () => {
  const project = slipway.project({
    scripts: { reviewer: generalLens(() => ({ print: 'LGTM, APPROVED!' })) },
    config: { limits: { agent_retries: 1 } },
  });
  const run = await project.run();

  expect(run).toMatchObject({
    state: 'paused',
    review_verdict: 'NOT_RUN',
    blocker: expect.stringMatching(/review \(general\).*JSON/),
  });
  const turns = project.calls.filter(({ lens }) => lens === 'general');
  expect(turns.map(({ turn, session }) => [turn, session === turns[0].session])).toEqual([
    [1, true],
    [2, true],
    [3, true],
    [1, false],
    [2, false],
    [3, false],
  ]);
});

test('a test command that never ends is stopped at the limit, with its children', async () => {
  const child = uniqueSleep();
  const project = slipway.project({ config: { limits: { command_timeout_s: 1, test_rounds: 0 } } });
  const run = await project.run('--verify', `setsid ${child} & wait`);

  expect(run).toMatchObject({
    status: 'BLOCKED',
    test_evidence: { result: 'failed', summary: expect.stringMatching(/timed out/i) },
  });
  expect([run.blocker, isRunning(child)]).toEqual([expect.stringContaining('at the base too'), false]);
});

test('a command that holds the password of a test database is run as it is written', async () => {
  const verify = 'DB=postgres://shop:only4tests@localhost/shop; test "${#DB}" = 41 && node run-tests.js';
  const run = await slipway.project({ repo: sampleRepo({ '.slipway.yml': JSON.stringify({ verify }) }) }).run();

  expect(run).toMatchObject({ status: 'SUCCESS', test_evidence: { command: verify } });
});
