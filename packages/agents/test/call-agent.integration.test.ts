import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startModel, TOKENS_PER_REPLY } from '@slipway/testkit';
import { pingAgent } from '../src/index';
import { DONE, fetchNodeForPi, makeHarness, makeJob, makeUser, rejection, TASK, writeFile } from './harness';

/**
 * An agent in the user's home that prints the answer for its turn, and keeps its requests and variables in the
 * workspace.
 */
async function commandAgent(answers, { agent = {}, then = '', ...fields } = {}) {
  const env = await makeUser({ MY_KEY: 'mine', ANTHROPIC_API_KEY: 'not mine' });
  const script = writeFile(
    join(env.HOME, 'agent.cjs'),
    `const fs = require('node:fs');
     const request = JSON.parse(fs.readFileSync(0, 'utf8'));
     fs.appendFileSync('requests', JSON.stringify({ ...request, env: process.env }) + '\\n');
     const answers = ${JSON.stringify(answers)};
     const answer = answers[request.turn - 1] ?? answers.at(-1);
     console.log(typeof answer === 'string' ? answer : JSON.stringify(answer));
     ${then}`,
  );
  const harness = await makeHarness({ env });
  const job = makeJob({ agent: { use: 'command', command: ['node', script], ...agent }, ...fields });
  const requests = () =>
    readFileSync(join(harness.repo.dir, 'requests'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { ...harness, job, requests, run: (check) => harness.call(job, { check }) };
}

const failing = (gate, more = {}) => ({ gate, checks: [{ item: 'a.js', ok: false, note: 'is wrong' }], ...more });

test('a command agent gets the whole request, and only its listed variables', async () => {
  const task = { ...TASK, description: '<é> & {{x}} $& ```\n'.repeat(11_000) };
  const history = {
    notes: ['Use tabs.'],
    last_failure: 'It crashed.',
    carry: { summary: 'Half is done.', work: null },
  };
  const { run, requests } = await commandAgent([DONE], { task, ...history, agent: { pass_env: ['MY_KEY'] } });

  expect(await run()).toMatchObject(DONE);

  const [request] = requests();
  expect(request).toMatchObject({
    role: 'coder',
    lens: null,
    repo: 'shop',
    turn: 1,
    task,
    findings: [],
    violations: [],
  });
  expect(request.output_schema.required).toEqual(['status', 'changed_files']);
  expect(request.prompt).toMatch(/^Slipway job\. Role: coder\.\n/);
  expect(request.prompt.includes(task.description)).toBe(true);
  expect(request.prompt.slice(0, 8000)).toMatch(/`changed_files` \(required, array of strings\)[^]*Use tabs\./);
  expect(request.prompt.slice(-2000)).toMatch(/It crashed\.[^]*Half is done\.[^]*end with the JSON report/);
  expect([request.env.MY_KEY, request.env.ANTHROPIC_API_KEY]).toEqual(['mine', undefined]);
});

test('every violation goes back at once, into the same session', async () => {
  const usage = { tokens: 10, usd: 0.5 };
  const { run, requests, gates, spent } = await commandAgent([
    { status: 'done', usage },
    { ...DONE, summary: 'Early.', usage },
    DONE,
  ]);

  await run(async ({ summary }) =>
    summary === 'Early.' ? [failing('one'), failing('two')] : [{ gate: 'one', checks: [] }],
  );

  expect(requests().map(({ violations }) => violations)).toEqual([
    [],
    [expect.stringMatching(/^status: /), expect.stringMatching(/^changed_files: /)],
    ['one: a.js: is wrong', 'two: a.js: is wrong'],
  ]);
  expect(new Set(requests().map(({ session }) => session)).size).toBe(1);
  expect(gates.map(({ gate, turn }) => `${gate} ${turn}`)).toEqual(['one 2', 'two 2', 'one 3']);
  expect(spent).toEqual({ tokens: 20, usd: 1 });
});

test('corrections run out, which fails the job unless the gate only advises', async () => {
  const { run, requests } = await commandAgent([DONE], { limits: { corrections: 1 } });

  expect(await rejection(run(async () => [failing('one')]))).toMatchObject({
    failure: 'agent',
    message: expect.stringContaining('a.js'),
  });
  expect(await run(async () => [failing('one', { advisory: true })])).toMatchObject(DONE);
  expect(requests().map(({ turn }) => turn)).toEqual([1, 2, 1, 2]);
});

test.each([
  ['gives up', [{ status: 'FAIL', summary: 'No compiler.' }], {}, 'agent', 'gave up: No compiler.'],
  ['crashes after its report', [DONE], { then: 'console.error("Boom"); process.exit(3)' }, 'agent', 'status 3: Boom'],
  [
    'hangs',
    [DONE],
    { then: 'setInterval(() => {}, 1000)', limits: { agent_timeout_s: 0.5 } },
    'timeout',
    'agent_timeout_s',
  ],
  ['is missing', [], { agent: { command: ['no-such-agent'] } }, 'needs_person', 'no-such-agent was not found'],
  ['has no prompt file', [], { agent: { prompt: '/no/such.md' } }, 'needs_person', '/no/such.md'],
  ['has no budget left', [DONE], { allowance: { usd: 0, tokens: null } }, 'budget', '--budget'],
  [
    'overspends on a bad report',
    [{ status: 'success', usage: { tokens: 9 } }, DONE],
    { allowance: { usd: null, tokens: 5 } },
    'budget',
    '--budget',
  ],
])('an agent that %s fails the job', async (_, answers, options, failure, words) => {
  const { run } = await commandAgent(answers, options);

  expect(await rejection(run())).toMatchObject({ failure, message: expect.stringContaining(words) });
});

test('a good report is taken though it overspent', async () => {
  const { run } = await commandAgent([{ ...DONE, usage: { usd: 2 } }], { allowance: { usd: 1, tokens: null } });

  expect(await run()).toMatchObject(DONE);
});

test('the report is found after 50 MB of output', async () => {
  const then = `console.log('{"a": [x\\n'.repeat(5_600_000)); console.log('${JSON.stringify(DONE)}')`;

  expect(await (await commandAgent(['Thinking.'], { then })).run()).toMatchObject(DONE);
});

test("the operator's prompt file replaces the role's", async () => {
  const { run, job, env, requests } = await commandAgent([DONE]);
  job.agent.prompt = writeFile(join(env.HOME, 'coder.md'), '\ufeffBe brief.');

  await run();

  expect(requests()[0].system).toBe('Be brief.');
});

test.each([
  [DONE, true],
  ['Hello.', false],
])('a ping that is answered with %j gives ok: %s', async (answer, ok) => {
  const { job, sandbox, scratchDir, env } = await commandAgent([answer]);

  expect(await pingAgent({ spec: job.agent, sandbox, scratchDir, env })).toMatchObject({ ok });
});

describe('the bundled Pi', () => {
  let harness;
  beforeAll(async () => {
    const env = await makeUser();
    env.PATH += `:${await fetchNodeForPi()}`;
    harness = await makeHarness({ env });
  });

  test('edits a file', async () => {
    const edit = { tool: 'write', input: { path: 'hello.txt', content: 'Hello.' } };
    const model = await startModel(({ toolResults }) => (toolResults.length === 0 ? edit : { envelope: DONE }));

    await harness
      .call(makeJob({ agent: { use: 'pi', model: 'local/scripted', base_url: model.url } }))
      .finally(model.stop);

    expect(readFileSync(join(harness.repo.dir, 'hello.txt'), 'utf8')).toBe('Hello.');
    expect(harness.traced('tool')).toEqual(['write: hello.txt']);
    expect(harness.spent.tokens).toBe(2 * TOKENS_PER_REPLY);
  });

  test.each([
    ['anthropic/claude-opus-5-5', 'ANTHROPIC_API_KEY'],
    ['nobody/nothing-at-all', 'Unknown model'],
  ])('needs a person for %s when there is no key', async (model, words) => {
    const error = await rejection(harness.call(makeJob({ agent: { use: 'pi', model } })));

    expect(error).toMatchObject({ failure: 'needs_person', message: expect.stringContaining(words) });
  });
});

describe('a command agent that is rate-limited', () => {
  const exits = (text) => `console.error(${JSON.stringify(text)}); process.exitCode = 1;`;

  test('is sent the whole prompt again after a short wait', async () => {
    const then = `if (!fs.existsSync('once')) console.log('{"status": "fail", "retry_after_s": 0}');
      fs.writeFileSync('once', '');`;
    const { run, requests } = await commandAgent([DONE], { then });

    expect(await run()).toMatchObject(DONE);
    const [first, second] = requests();
    expect(second).toMatchObject({ turn: 1, prompt: first.prompt });
  });

  test.each([
    [{ status: 'fail', retry_after_s: 7200 }, ''],
    [{ status: 'fail', retry_after_s: 7200 }, exits('')],
    ['', exits('429 rate limit exceeded. Try again in 2 hours.')],
    ['', exits('Traceback:\n  File "a.py"\nopenai.RateLimitError: slow down\nRetry-After: 7200')],
  ])('parks its job until the time that it names: %j %s', async (answer, then) => {
    const before = Date.now();
    const { resumeAt } = await rejection((await commandAgent([answer], { then })).run());
    expect(resumeAt.getTime()).toBeGreaterThanOrEqual(before + 7_200_000);
  });

  test.each([
    ['', exits('TypeError: x is undefined\n    at rateLimited (src/rate-limited.js:429:3)'), 'agent'],
    ['', exits('Could not add the rate limit to src/api.js:429'), 'agent'],
    [{ status: 'fail', summary: 'The test "rate limit exceeded" fails.' }, '', 'agent'],
    ['', exits('Error code: 429 - insufficient_quota'), 'needs_person'],
  ])('is told from one that fails otherwise: %j %s', async (answer, then, failure) => {
    expect(await rejection((await commandAgent([answer], { then })).run())).toMatchObject({ failure });
  });
});
