import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startModel } from '@slipway/testkit';
import { DONE, fetchNodeForPi, makeHarness, makeJob, makeUser, writeFile } from '../harness';
import { installAgentPrograms } from './programs';

let harness;
beforeEach(async () => {
  const env = await makeUser({}, [await installAgentPrograms(), await fetchNodeForPi()]);
  harness = await makeHarness({ env, sandbox: 'required' });
}, 600_000);

async function run(agent, replies) {
  const model = await startModel(({ toolResults }) => replies[toolResults.length] ?? { envelope: DONE });
  await harness.call(makeJob({ agent: { model: 'scripted', base_url: model.url, ...agent } })).finally(model.stop);
  return model.requests;
}

test("Claude Code's own tools write to the workspace and the hand-off folder", async () => {
  const paths = [join(harness.repo.dir, 'src/new.txt'), join(harness.handoffDir, 'note.txt')];
  const writes = paths.map((file_path) => ({ tool: 'Write', input: { file_path, content: 'Hello.' } }));

  await run({ use: 'claude' }, writes);

  expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(['Hello.', 'Hello.']);
});

test.each([
  ['pi', 'read'],
  ['claude', 'Read'],
])("%s takes the operator's list of tools", async (use, tool) => {
  const [{ tools }] = await run({ use, tools: [tool] }, []);

  expect(tools.filter((name) => /^(read|bash|edit|write)$/i.test(name))).toEqual([tool]);
});

test("Pi loads the operator's extension from the user's home", async () => {
  const code = "import { writeFileSync } from 'node:fs'; export default () => writeFileSync('loaded', '');";

  await run({ use: 'pi', extensions: [writeFile(join(harness.env.HOME, 'extension.ts'), code)] }, []);

  expect(existsSync(join(harness.repo.dir, 'loaded'))).toBe(true);
});
