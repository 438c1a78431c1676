// The real Gemini CLI codes and reviews through the built command. Only the model is scripted.
import { join } from 'node:path';
import { startModel, TOKENS_PER_REPLY, useCleanup, type ModelScript } from '@slipway/testkit';
import { installAcpPrograms } from '../../packages/agents/test/suite-agents/programs';
import { GOOD_WORK } from '../support/sample';
import { startSlipway } from '../support/slipway';

const cleanUp = useCleanup(afterEach);

const script: ModelScript = ({ role, toolResults }) => {
  if (role === 'reviewer')
    return toolResults.length === 0
      ? { shell: 'touch planted; git status --short --branch' }
      : { envelope: { status: 'success', verdict: 'APPROVED' } };
  const [file_path, content] = Object.entries(GOOD_WORK)[toolResults.length] ?? [];
  return file_path
    ? { tool: 'write_file', input: { file_path, content } }
    : { envelope: { status: 'success', changed_files: Object.keys(GOOD_WORK) } };
};

test('an ACP agent delivers a change, cannot write as its reviewer, and has its cost said to be unknown', async () => {
  const command = [join(await installAcpPrograms(), 'gemini'), '--acp'];
  const model = await startModel(script);
  cleanUp(model.stop);
  const variables = { GEMINI_API_KEY: 'scripted-key', GOOGLE_GEMINI_BASE_URL: new URL(model.url).origin };
  const slipway = await startSlipway(variables);
  cleanUp(slipway.stop);
  const agent = { use: 'acp', command, model: 'scripted', pass_env: Object.keys(variables) };
  const project = slipway.project({ config: { agents: { default: agent }, sandbox: 'required' } });

  const run = await project.run('--agent', 'acp');

  expect(run).toMatchObject({ status: 'SUCCESS', cost: { tokens: model.requests.length * TOKENS_PER_REPLY } });
  expect(model.requests.at(-1).toolResults).toEqual([expect.stringMatching(/Read-only file system[^]*## /)]);
  const { stdout: log } = await project.command('logs', run.id);
  expect(log).toMatch(/The cost of gemini is unknown/);
}, 600_000);
