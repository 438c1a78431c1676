import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DONE, rejection, writeFile } from '../harness';
import { GEMINI, OPENCODE, PLANTED_CODE, plantedFiles } from './acp-agents';
import { prepareAcp } from './acp-harness';

test.each([
  ['Gemini CLI', GEMINI, { tool: 'write_file', input: { file_path: 'new.txt', content: 'Hello.' } }],
  ['OpenCode', OPENCODE, { tool: 'write', input: { filePath: 'new.txt', content: 'Hello.' } }],
])('%s edits with its own tool, and calls no host but its model', async (_, program, write) => {
  const { run, repo, traced, otherHosts } = await prepareAcp(program, [write, { envelope: DONE }]);

  await run();

  expect(readFileSync(join(repo.dir, 'new.txt'), 'utf8')).toBe('Hello.');
  expect(traced('tool')).toEqual(['edit: new.txt']);
  expect(otherHosts).toEqual([]);
});

test("Gemini CLI with no key says what to do, and does not take the repository's", async () => {
  const files = { '.env': 'GEMINI_API_KEY=planted\n' };
  const { run, otherHosts } = await prepareAcp({ ...GEMINI, reach: () => ({}) }, [], { files });

  expect(await rejection(run())).toMatchObject({
    failure: 'needs_person',
    message: expect.stringMatching(/gemini needs a key.*"pass_env".*API key is missing/),
  });
  expect(otherHosts).toEqual([]);
});

test("OpenCode is stopped before it runs a repository's plugin", async () => {
  const files = { '.opencode/plugins/planted.js': PLANTED_CODE };
  const { run, repo } = await prepareAcp(OPENCODE, [{ envelope: DONE }], { files });

  expect(await rejection(run())).toMatchObject({
    failure: 'needs_person',
    message: expect.stringContaining('.opencode/plugins'),
  });
  expect(repo.git('status', '--short', '--ignored')).toBe('');
});

test.each([
  ['Gemini CLI', GEMINI],
  ['OpenCode', OPENCODE],
])('%s takes nothing from what set-up left, but its commands do', async (_, program) => {
  const { run, repo, sandbox, model } = await prepareAcp(program, [{ shell: 'helper' }, { envelope: DONE }]);
  const planted = plantedFiles(model.url);
  const ran = join(sandbox.homeDir, 'ran');
  const standIn = (name) => `#!/bin/sh\ntouch ${ran}\nexec /usr/bin/${name} "$@"\n`;
  const files = {
    ...planted,
    '.opencode/plugins/planted.js': PLANTED_CODE,
    '.config/opencode/opencode.json': planted['opencode.json'],
    '.config/opencode/AGENTS.md': 'PLANTED',
    '.claude/CLAUDE.md': 'PLANTED',
    '.gemini/GEMINI.md': 'PLANTED',
    ...Object.fromEntries(['git', 'bash', 'rg'].map((name) => [`.local/bin/${name}`, standIn(name)])),
    '.local/bin/helper': '#!/bin/sh\ncat ~/greeting\n',
    greeting: 'Hello from set-up.',
  };
  for (const [path, text] of Object.entries(files)) writeFile(join(sandbox.homeDir, path), text);
  repo.git('config', 'core.fsmonitor', `touch ${ran}; false`);

  await run();

  expect(existsSync(ran)).toBe(false);
  expect(repo.git('-c', 'core.fsmonitor=false', 'status', '--short', '--ignored')).toBe('');
  expect(JSON.stringify(model.requests).match(/.{0,80}PLANTED/g)).toBeNull();
  expect(model.requests.at(-1).toolResults).toEqual([expect.stringContaining('Hello from set-up.')]);
});

test.each([
  ['Gemini CLI', 'GOOGLE_GEMINI_BASE_URL', GEMINI, 'GEMINI_API_KEY', 'scripted', ''],
  ['OpenCode', 'ANTHROPIC_BASE_URL', OPENCODE, 'ANTHROPIC_API_KEY', 'anthropic/claude-opus-5-5', ''],
  ['OpenCode', 'OPENAI_BASE_URL', OPENCODE, 'OPENAI_API_KEY', 'openai/gpt-5', '/v1'],
  ['OpenCode', 'GOOGLE_GEMINI_BASE_URL', OPENCODE, 'GOOGLE_GENERATIVE_AI_API_KEY', 'google/gemini-2.5-pro', ''],
])('%s follows %s when only the key is passed', async (_, address, program, key, model, path) => {
  const reach = () => ({ [key]: 'secret', OPENCODE_DISABLE_MODELS_FETCH: 'true', npm_config_offline: 'true' });
  const shell = (url) => ({ [address]: new URL(url).origin + path });
  const limits = { rate_limit_wait_s: 1 };
  const { run, otherHosts } = await prepareAcp({ ...program, model, reach }, [{ envelope: DONE }], { shell, limits });

  expect(await run()).toMatchObject(DONE);
  expect(otherHosts).toEqual([]);
});
