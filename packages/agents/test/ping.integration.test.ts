import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { answerPing, startModel } from '@slipway/testkit';
import { pingAgent } from '../src/index';
import { DONE, fetchNodeForPi, makeHarness, makeUser } from './harness';
import { prints, shellAgent } from './shell-agent';

const READ = { ok: true, detail: 'answered, and read a file with its tools' };
const NOT_SHOWN = { ok: true, detail: expect.stringContaining('was not shown to run a command or read a file') };
const blind = (said) => ({ ok: false, detail: expect.stringMatching(`would work blind.*It said: .*${said}`) });

test.each([
  ['reads the file', `printf '{"status": "success", "summary": "%s"}' "$(cat slipway-ping.txt)"`, READ],
  ['only answers', prints({ status: 'success' }), NOT_SHOWN],
  ['reports a broken shell', prints({ status: 'fail', summary: 'bwrap: No permissions' }), blind('No permissions')],
])('a command agent that %s', async (_, script, result) => {
  const { job, sandbox, scratchDir, env, repo } = await shellAgent(script);

  expect(await pingAgent({ spec: job.agent, sandbox, scratchDir, env })).toEqual(result);
  expect(repo.git('status', '--short')).toBe('');
});

test('an empty list of tools does not excuse an agent that ignores it, and warnings are passed on', async () => {
  const { sandbox, scratchDir, env } = await makeHarness({ env: await makeUser() });
  const command = [
    'node',
    fileURLToPath(new URL('acp-agent.mjs', import.meta.url)),
    createRequire(import.meta.url).resolve('@agentclientprotocol/sdk'),
    JSON.stringify({ turns: [[{ say: JSON.stringify(DONE) }]] }),
  ];

  const warnings: string[] = [];
  const onWarning = (text) => warnings.push(text);

  const result = await pingAgent({ spec: { use: 'acp', command, tools: [] }, sandbox, scratchDir, env, onWarning });

  expect(result).toEqual(blind('Done'));
  expect(result.detail).not.toContain('"tools"');
  expect(warnings).toContainEqual(expect.stringContaining('budget_usd does not hold it back'));
});

const reads = (request) =>
  request.toolResults.length > 0 ? answerPing(request) : { tool: 'read', input: { path: 'slipway-ping.txt' } };
const failsToRun = (request) => (request.toolResults.length > 0 ? answerPing(request) : { shell: 'no-such-shell' });

test.each([
  ['runs the command', {}, answerPing, READ],
  ['has only a tool that reads', { tools: ['read'] }, reads, READ],
  ['is configured to have no tools', { tools: [] }, () => ({ envelope: DONE }), NOT_SHOWN],
  ['claims success and calls no tool', {}, () => ({ envelope: DONE }), blind('Done')],
  ['claims success after its command failed', {}, failsToRun, blind('not found')],
])('Pi that %s', async (_, options, script, result) => {
  const env = await makeUser();
  env.PATH += `:${await fetchNodeForPi()}`;
  const { sandbox, scratchDir } = await makeHarness({ env });
  const model = await startModel(script);
  const spec = { use: 'pi', model: 'local/scripted', base_url: model.url, ...options };

  expect(await pingAgent({ spec, sandbox, scratchDir, env }).finally(model.stop)).toEqual(result);
});
