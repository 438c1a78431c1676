import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { jest } from '@jest/globals';
import { tempDir } from '@slipway/testkit';
import { execa } from 'execa';
import { openAgentSession } from '../src/adapters';
import { checkAgentSetup, reviewBrief } from '../src/index';
import { DONE, makeHarness, makeJob, makeUser, rejection, writeFile } from './harness';

const AGENT = fileURLToPath(new URL('acp-agent.mjs', import.meta.url));
const SDK = createRequire(import.meta.url).resolve('@agentclientprotocol/sdk');

const REPORT = { say: JSON.stringify(DONE) };
const APPROVAL = { say: JSON.stringify({ status: 'success', verdict: 'APPROVED' }) };
const TOOL = { update: { sessionUpdate: 'tool_call', toolCallId: '1', title: 'ls', kind: 'execute' } };
const fails = (code, message, data = undefined) => ({ end: { error: { code, message, data } } });
const costs = (amount, currency = 'USD') => ({
  update: { sessionUpdate: 'usage_update', used: 5, size: 100, cost: { amount, currency } },
});
const uses = (usage) => ({ end: { stopReason: 'end_turn', usage: { inputTokens: 0, outputTokens: 0, ...usage } } });

async function prepare({ agent = {}, files, sandbox = 'required', limits, variables, ...script }) {
  const harness = await makeHarness({ env: await makeUser(variables), files, sandbox });
  const commandFor = (steps) => ['node', AGENT, SDK, JSON.stringify(steps)];
  const job = makeJob({ agent: { use: 'acp', command: commandFor(script), ...agent }, limits });
  const logged = (wanted) =>
    readFileSync(join(harness.sandbox.tmp.dir, 'acp.log'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter(({ method }) => method.match(wanted));
  return {
    ...harness,
    job,
    logged,
    follow: (turns) => (job.agent.command = commandFor({ turns })),
    prompts: () => logged('session/prompt').map(({ text }) => text),
    run: () => harness.call(job),
    review: () => harness.call(job, { brief: reviewBrief(job, { rules: [], diff: '+A shop.', files: ['README.md'] }) }),
  };
}

async function isRunning(command) {
  return (await execa('pgrep', ['-f', command], { reject: false })).exitCode === 0;
}

describe('read-only roles', () => {
  const asks = (toolCallId, kind, ...paths) => ({
    request: 'session/request_permission',
    params: {
      toolCall: { toolCallId, kind, locations: paths.map((path) => ({ path })) },
      options: ['allow_always', 'allow_once', 'reject_once'].map((id) => ({ optionId: id, name: id, kind: id })),
    },
  });

  test('an agent that never asks can write only to scratch and ignored folders', async () => {
    const { review, follow, repo, handoffDir, logged, prompts } = await prepare({
      files: { 'README.md': 'A shop.\n', '.gitignore': 'node_modules\n' },
    });
    writeFile(join(repo.dir, 'node_modules/tool/index.js'), '');
    const paths = ['README.md', 'new.txt', '.git/config', 'node_modules/cache', '$TMPDIR/a', `${handoffDir}/note`];
    const writes = paths.map((path) => `echo x >> ${path} && echo '${path}'`);
    follow([[{ shell: [...writes, 'rm README.md', 'mv node_modules moved'].join('; ') }, APPROVAL]]);

    await review();

    expect(logged('shell')[0].output.trim().split('\n')).toEqual(paths.slice(3));
    expect(repo.git('status', '--short')).toBe('');
    expect(prompts()[0]).toContain('mounted read-only');
  });

  describe('the folders that stay writable', () => {
    const files = { 'src/a.js': '', '.gitignore': 'node_modules\n' };
    const gitThatLists = (paths) => `#!/bin/sh\nprintf '%s\\0' ${paths.join(' ')}\n`;

    /** Returns those of `folders` that a reviewer can write to. */
    async function writable({ review, follow, logged, repo }, folders) {
      writeFile(join(repo.dir, 'node_modules/tool/index.js'), '');
      follow([[{ shell: folders.map((dir) => `touch ${dir}/new && echo ${dir}`).join('; ') }, APPROVAL]]);
      await review();
      return logged('shell')[0].output.split('\n').filter(Boolean);
    }

    test('are not listed by a git that set-up installed', async () => {
      const harness = await prepare({ files });
      writeFile(join(harness.sandbox.homeDir, '.local/bin/git'), gitThatLists(['src/']));

      expect(await writable(harness, ['src', 'node_modules'])).toEqual(['node_modules']);
    });

    test('do not depend on settings of git that set-up wrote', async () => {
      const harness = await prepare({ files });
      const { repo, sandbox } = harness;
      const ran = join(sandbox.homeDir, 'monitor-ran');
      for (const name of ['local', 'global']) writeFile(join(repo.dir, name, 'a.js'), '');
      writeFile(join(sandbox.homeDir, '.config/git/ignore'), 'global\n');
      repo.git('config', 'core.excludesFile', writeFile(join(sandbox.homeDir, 'ignore'), 'local\n'));
      repo.git('config', 'core.fsmonitor', `touch ${ran}; false`);

      expect(await writable(harness, ['local', 'global', 'node_modules'])).toEqual(['node_modules']);
      expect(existsSync(ran)).toBe(false);
    });

    test("hold no tracked file, and follow the clone's own list of exclusions", async () => {
      const harness = await prepare({ files });
      writeFile(join(harness.repo.dir, '.git/info/exclude'), 'src\nbuilt\n');
      writeFile(join(harness.repo.dir, 'built/a.js'), '');

      expect(await writable(harness, ['src', 'built'])).toEqual(['built']);
    });

    test('are real folders of the workspace, outside .git, whatever git prints', async () => {
      const harness = await prepare({ files });
      const { repo, env } = harness;
      const outside = tempDir('outside');
      mkdirSync(join(outside, 'inner'));
      symlinkSync(outside, join(repo.dir, 'link'));
      const folders = [relative(repo.dir, outside), 'link', 'link/inner', '.git', '.git/refs', '.', 'node_modules'];
      writeFile(join(env.HOME, 'bin/git'), gitThatLists([...folders, 'src/a.js', 'gone'].map((dir) => `${dir}/`)));

      expect(await writable(harness, folders)).toEqual(['node_modules']);
    });
  });

  test.each(['required', 'off'])('requests to edit the workspace are refused, with the sandbox %s', async (sandbox) => {
    const { review, follow, handoffDir, logged, traced } = await prepare({ sandbox });
    const announced = { update: { sessionUpdate: 'tool_call', toolCallId: 'e', title: 'Remove', kind: 'delete' } };
    const refused = [
      asks('a', 'edit', 'README.md'),
      asks('b', 'edit'),
      asks('c', 'move', `${handoffDir}/a`, 'b'),
      asks('d', 'edit', `${handoffDir}/../a`),
      asks('e', undefined),
    ];
    follow([[announced, ...refused, asks('f', 'edit', `${handoffDir}/a`), asks('g', 'execute'), APPROVAL]]);

    await review();

    expect(logged('reply').map(({ outcome }) => outcome.optionId)).toEqual([
      ...refused.map(() => 'reject_once'),
      'allow_once',
      'allow_once',
    ]);
    expect(traced('tool')[0]).toBe('edit (refused): README.md');
  });

  test('a coder may edit, but Slipway opens no file and no terminal for it', async () => {
    const read = { request: 'fs/read_text_file', params: { path: '/README.md' } };
    const terminal = { request: 'terminal/create', params: { command: 'true' } };
    const { run, logged } = await prepare({ turns: [[asks('a', 'edit', 'README.md'), read, terminal, REPORT]] });

    await run();

    expect(logged('reply')).toMatchObject([
      { outcome: { optionId: 'allow_once' } },
      { code: -32601 },
      { code: -32601 },
    ]);
  });
});

describe.each(['required', 'off'])('with the sandbox %s, what set-up left in HOME', (sandbox) => {
  const look = 'cat ~/.agent/settings "${XDG_CONFIG_HOME:-$HOME/.config}/agent"; helper';

  async function afterSetUp(turns) {
    const harness = await prepare({ sandbox, turns });
    const { homeDir } = harness.sandbox;
    writeFile(join(homeDir, '.agent/settings'), 'home\n');
    writeFile(join(homeDir, '.config/agent'), 'config\n');
    writeFile(join(homeDir, '.local/bin/helper'), '#!/bin/sh\necho helper\n');
    return { ...harness, outputs: () => harness.logged('shell').map(({ output }) => output) };
  }

  test('does not reach the program, even through a script that starts it', async () => {
    const { run, job, env, outputs } = await afterSetUp([[{ shell: look }, REPORT]]);
    job.agent.command.unshift(writeFile(join(env.HOME, 'bin/start'), '#!/bin/sh\nexec bash -e "$0.bash" "$@"\n'));
    writeFile(join(env.HOME, 'bin/start.bash'), 'exec "$@"\n');

    await run();

    expect(outputs()).toEqual(['']);
  });

  test("reaches the program's commands, with the job's caches", async () => {
    const shells = ['bash -c', '"$SHELL" -l -c', 'bash -o pipefail -ec'];
    const script = `${look}; echo "$npm_config_cache$SLIPWAY_AGENT_HOME"`;
    const steps = shells.map((shell) => ({ shell: `${shell} '${script}'` }));
    const { run, outputs, prompts, sandbox: job } = await afterSetUp([[...steps, REPORT]]);
    const { stdout } = await job.run({ command: ['sh', '-c', script], timeoutMs: 60_000 });

    await run();

    expect(stdout).toMatch(/^home\nconfig\nhelper\n\/.*npm\n$/);
    expect(outputs()).toEqual(shells.map(() => stdout));
    expect(prompts()[0]).toContain("bash -c 'COMMAND'");
  });
});

describe.each([
  ['ANTHROPIC_BASE_URL', 'ANTHROPIC_API_KEY', 'https://api.anthropic.com'],
  ['ANTHROPIC_BASE_URL', 'ANTHROPIC_AUTH_TOKEN', 'https://api.anthropic.com'],
  ['OPENAI_BASE_URL', 'OPENAI_API_KEY', 'https://api.openai.com/v1'],
  ['GOOGLE_GEMINI_BASE_URL', 'GEMINI_API_KEY', 'https://generativelanguage.googleapis.com'],
])('a gateway in %s, with %s', (address, key, vendorUrl) => {
  const url = 'https://gateway.invalid';
  const withGateway = (pass_env, value = url) =>
    prepare({
      agent: { pass_env },
      variables: { [address]: value, [key]: 'secret' },
      turns: [[{ shell: `printf %s "$${address}"` }, REPORT]],
    });

  test('keeps an unknown program from starting, and the doctor says so', async () => {
    const { run, job, env, sandbox } = await withGateway([key]);
    const pause = { failure: 'needs_person', message: expect.stringContaining(`add ${address} to the agent's`) };

    expect(await rejection(run())).toMatchObject(pause);
    expect(existsSync(join(sandbox.tmp.dir, 'acp.log'))).toBe(false);
    expect(await rejection(checkAgentSetup(job.agent, env, () => {}))).toMatchObject(pause);
  });

  test('needs a person if its address is malformed', async () => {
    const { run } = await withGateway([key, address], 'gateway.invalid');

    expect((await rejection(run())).message).toContain(`${address} is not an http or https address`);
  });

  test.each([
    ['the operator passes the address', [key, address], url, url],
    ['the program does not get the key', [], url, ''],
    ["the address is the vendor's own", [key], vendorUrl, ''],
  ])('is no obstacle if %s', async (_, passed, value, seen) => {
    const { run, logged } = await withGateway(passed, value);

    await run();

    expect(logged('shell')[0].output).toBe(seen);
  });
});

describe('sessions', () => {
  const turns = [[{ say: 'Finished.' }], [REPORT]];
  const able = (agentCapabilities) => ({ initialize: { protocolVersion: 1, agentCapabilities } });

  test.each([
    ['session/load', { loadSession: true }],
    ['session/resume', { loadSession: true, sessionCapabilities: { resume: {} } }],
  ])('a correction goes on through %s, and history that is replayed is not counted', async (method, capabilities) => {
    const answers = { ...able(capabilities), [method]: { replay: [TOOL, costs(9)] } };
    const { run, logged, prompts, traced, spent } = await prepare({ answers, turns });

    await run();

    expect(logged(/new|load|resume/).map((request) => request.method)).toEqual(['session/new', method]);
    expect(prompts()[0]).toMatch(/^Follow[^]*You are the coder[^]*Greet the user/);
    expect(prompts()[1]).not.toMatch(/You are the coder|Greet the user/);
    expect([traced('tool'), spent.usd]).toEqual([[], 0]);
  });

  test.each([
    ['cannot load a session', able({})],
    ['has lost the session', { 'session/load': { error: { code: -32002, message: 'Not found' } } }],
  ])('an agent that %s gets the whole prompt with the correction', async (_, answers) => {
    const { run, prompts } = await prepare({ answers, turns });

    await run();

    expect(prompts()[1]).toMatch(/You are the coder[^]*Greet the user[^]*holds no JSON report/);
  });

  test('a message that the model never saw is sent again', async () => {
    const limit = [fails(429, 'Slow down')];
    const { run, prompts } = await prepare({ turns: [limit, turns[0], limit, turns[1]] });

    await run();

    expect(prompts()[1]).toContain('Greet the user');
    expect(prompts()[3]).toMatch(/holds no JSON report[^]*was interrupted/);
  });

  test('the answer is the last message, however it is split', async () => {
    const early = { say: '{"status": "fail"}' };
    const pieces = [{ say: REPORT.say.slice(0, 9) }, { say: REPORT.say.slice(9) }];
    const last = { update: { ...TOOL.update, toolCallId: '2', title: 'pwd' } };
    const { run, traced } = await prepare({ turns: [[early, TOOL, ...pieces, last]] });

    expect(await run()).toMatchObject(DONE);
    expect(traced('tool')).toEqual(['execute: ls', 'execute: pwd']);
  });
});

describe('model and thinking', () => {
  const select = (category, options) => ({ id: `${category}-id`, category, type: 'select', options });
  const models = select('model', [{ group: 'all', options: [{ value: 'small' }, { value: 'large' }] }]);
  const offers = { 'session/new': { sessionId: 'one', configOptions: [models] } };

  test("are set through the session's options", async () => {
    const levels = { configOptions: [models, select('thought_level', [{ value: 'high' }])] };
    const { run, logged } = await prepare({
      agent: { model: 'large', thinking: 'high' },
      answers: { ...offers, 'session/set_config_option': levels },
      turns: [[REPORT]],
    });

    await run();

    expect(logged('set_config_option')).toMatchObject([
      { configId: 'model-id', value: 'large' },
      { configId: 'thought_level-id', value: 'high' },
    ]);
  });

  test('a level of thinking that is not offered is a warning', async () => {
    const { run, traced } = await prepare({ agent: { thinking: 'high' }, turns: [[REPORT]] });

    await run();

    expect(traced('warning')[0]).toContain('does not offer "thinking: high"');
  });

  test.each([
    [{}, /offers no choice of model/],
    [{ ...offers, 'session/set_config_option': fails(-32602, 'No').end }, /Unknown model.*It offers: small, large/],
  ])('a model that cannot be set needs a person, and no other works in its place', async (answers, message) => {
    const { run, prompts } = await prepare({ agent: { model: 'huge' }, answers });

    expect(await rejection(run())).toMatchObject({ failure: 'needs_person', message: expect.stringMatching(message) });
    expect(prompts()).toEqual([]);
  });
});

describe('cost', () => {
  test.each([
    ['for the session', [0.25, 0.5, 0.75]],
    ['from its own start', [0.25, 0.5, 0.25]],
  ])('that is counted %s is paid once, with no warning', async (_, [first, second, third]) => {
    const tokens = uses({ totalTokens: 100 });
    const { run, spent, traced } = await prepare({
      turns: [
        [costs(first), costs(second), { say: 'Finished.' }, tokens],
        [costs(third), REPORT, tokens],
      ],
    });

    await run();

    expect(spent).toMatchObject({ tokens: 200, usd: 0.75 });
    expect(traced('warning')).toEqual([]);
  });

  test.each([
    ['missing', []],
    ['zero', [costs(0)]],
    ['in another currency', [costs(3, 'EUR')]],
  ])('that is %s is said once to be unknown', async (_, steps) => {
    const { run, spent, traced } = await prepare({ turns: [[...steps, { say: 'Finished.' }], [REPORT]] });

    await run();

    expect(spent.usd).toBe(0);
    expect(traced('warning')).toEqual([
      expect.stringContaining('The cost of node is unknown'),
      expect.stringContaining('reports no tokens'),
    ]);
  });

  test('of a turn that is cut short is said to be unknown', async () => {
    const { run, traced } = await prepare({ turns: [[TOOL, { crash: 'Out of luck' }]] });

    await rejection(run());

    expect(traced('warning')).toEqual([expect.stringContaining('The cost of this turn is unknown')]);
  });

  test.each([
    [60, { tokens: 100, cached_tokens: 60, usd: 0 }],
    [0, { tokens: 100, usd: 0 }],
  ])('%i cached tokens give %j', async (cachedReadTokens, usage) => {
    const { job, sandbox, scratchDir, env } = await prepare({
      turns: [[uses({ totalTokens: 100, cachedReadTokens })]],
    });
    const onUsage = jest.fn();
    const session = await openAgentSession(scratchDir, { spec: job.agent, sandbox, env, system: '', onUsage });

    await session.send({ number: 1, message: 'Hello.', violations: [], timeoutMs: 120_000 });

    expect(onUsage.mock.calls).toEqual([[usage]]);
  });
});

describe('failures', () => {
  const signIn = fails(-32000, 'Authentication required');

  test.each([
    ['a sign-in for the session', { answers: { 'session/new': signIn.end } }, 'needs_person', /needs a key.*pass_env/],
    ['a sign-in for the turn', { turns: [[signIn]] }, 'needs_person', /key refused.*pass_env/],
    ['a refused key', { turns: [[fails(-32603, 'Internal error', { details: '401 No' })]] }, 'needs_person', /refused/],
    ['an outage', { turns: [[fails(-32000, 'Overloaded')]], limits: { rate_limit_wait_s: 0.1 } }, 'transient', /Overl/],
    ['a full context', { turns: [[{ end: { stopReason: 'max_tokens' } }]] }, 'agent', /does not fit the context/],
    ['a refusal', { turns: [[{ say: 'No.' }, { end: { stopReason: 'refusal' } }]] }, 'agent', /refused to go on\. No/],
    ['a crash', { turns: [[REPORT, { crash: 'Out of luck' }]] }, 'agent', /exited with status 3: Out of luck/],
    ['a malformed answer', { answers: { 'session/new': {} } }, 'agent', /broke the Agent Client Protocol.*sessionId/],
    ['no session', { answers: { 'session/new': fails(-32603, 'Disk full').end } }, 'agent', /a session: Disk full/],
    ['another version', { answers: { initialize: { protocolVersion: 7 } } }, 'needs_person', /speaks version 7/],
    ['no command', { agent: { command: undefined } }, 'needs_person', /names no program/],
    ['a missing program', { agent: { command: ['no-such-agent'] } }, 'needs_person', /was not found/],
  ])('%s', async (_, script, failure, message) => {
    const { run } = await prepare(script);

    expect(await rejection(run())).toMatchObject({ failure, message: expect.stringMatching(message) });
  });

  test.each([
    ['exits', ['sh', '-c', 'echo "Usage: agent"; exit 2'], 1800, 'needs_person', 'It printed: Usage: agent'],
    ['echoes', ['cat'], 1800, 'needs_person', 'It printed: {'],
    ['is silent', ['sleep', '600'], 1, 'timeout', 'It printed nothing'],
  ])('a program that %s is said not to speak the protocol', async (_, command, agent_timeout_s, failure, printed) => {
    const { run } = await prepare({ agent: { command }, limits: { agent_timeout_s } });

    const error = await rejection(run());

    expect(error).toMatchObject({ failure, message: expect.stringContaining('did not answer in the Agent Client') });
    expect(error.message).toContain(printed);
  });

  test.each([
    ['.opencode/plugin', { '.opencode/plugin/a.js': '' }],
    ['opencode.jsonc', { 'opencode.jsonc': '{"plugin": ["./a.js"]}' }],
    ['.opencode/opencode.json', { '.opencode/opencode.json': '{"pl\\u0075gins": ["./a.js"]}' }],
  ])('OpenCode opens no session where %s holds plugins, whatever grep set-up installed', async (path, files) => {
    const initialize = { protocolVersion: 1, agentInfo: { name: 'OpenCode', version: '1' } };
    const { run, logged, sandbox } = await prepare({ files, answers: { initialize } });
    writeFile(join(sandbox.homeDir, '.local/bin/grep'), '#!/bin/sh\n');

    expect(await rejection(run())).toMatchObject({
      failure: 'needs_person',
      message: expect.stringContaining(`(${path})`),
    });
    expect(logged('session')).toEqual([]);
  });

  test('noise on stdout and updates of an unknown kind are ignored, and nothing is logged', async () => {
    const noise = { print: 'Loading…\n{"level": "info"}\n[1]\nnull\n{"broken\n' };
    const { run } = await prepare({ turns: [[noise, { update: { sessionUpdate: 'weather' } }, REPORT]] });
    const logError = jest.spyOn(console, 'error');

    expect(await run()).toMatchObject(DONE);
    expect(logError).not.toHaveBeenCalled();
  });
});

describe.each(['required', 'off'])('with the sandbox %s, no process is left', (sandbox) => {
  const sleep = `sleep 601.${process.pid}`;
  const child = { background: `touch begun; exec ${sleep}` };

  test('by an agent that stays after its answer', async () => {
    const { run } = await prepare({ sandbox, turns: [[child, { linger: true }, REPORT]] });

    expect(await run()).toMatchObject(DONE);
    expect(await isRunning(sleep)).toBe(false);
  });

  test('by an agent that ignores its time limit', async () => {
    const { run } = await prepare({ sandbox, turns: [[child, { hang: true }]], limits: { agent_timeout_s: 1 } });

    expect(await rejection(run())).toMatchObject({ failure: 'timeout' });
    expect(await isRunning(sleep)).toBe(false);
  });

  test('after a cancel, and what the agent then reports is counted', async () => {
    const steps = [child, { waitForCancel: true }, costs(2), { end: { stopReason: 'cancelled' } }];
    const { run, repo, cancel, spent } = await prepare({ sandbox, turns: [steps] });
    const failing = rejection(run());
    while (!existsSync(join(repo.dir, 'begun'))) await new Promise((wake) => setTimeout(wake, 20));

    cancel.abort(new Error('Cancelled.'));

    expect(await failing).toBe(cancel.signal.reason);
    expect([spent.usd, await isRunning(sleep)]).toEqual([2, false]);
  });
});
