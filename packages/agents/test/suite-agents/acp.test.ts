import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DONE, rejection } from '../harness';
import { GEMINI, OPENCODE, PLANTED_CODE } from './acp-agents';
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
