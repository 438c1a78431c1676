import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { startModel } from '@slipway/testkit';
import { DONE, fetchNodeForPi, makeHarness, makeJob, makeUser, rejection, writeFile } from '../harness';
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

test('Pi asks a small model for an answer that fits its context', async () => {
  const limits = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    limits.push(body.max_completion_tokens ?? body.max_tokens);
    response.writeHead(400).end('{"error": {"message": "maximum context length is 8192 tokens"}}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const agent = { use: 'pi', model: 'small', base_url: `http://127.0.0.1:${server.address().port}/v1` };
  const ask = (size) => rejection(harness.call(makeJob({ agent: { ...agent, ...size } })));

  const failures = [await ask({ context_window: 8192 }), await ask({ context_window: 8192, max_tokens: 500 })];
  server.close();

  // Pi itself tries twice. Slipway starts no fresh session, which would be sent the same prompt.
  expect(limits).toEqual([2048, 2048, 500, 500]);
  expect(failures[0].message).toContain('a server with a larger context');
});

test('a stop says so if the model never called a tool', async () => {
  const gaveUp = { envelope: { status: 'fail', summary: 'I cannot.' } };

  expect((await rejection(run({ use: 'pi' }, [gaveUp]))).message).toMatch(/I cannot\. The model called no tool/);
  expect((await rejection(run({ use: 'pi' }, [{ shell: 'ls' }, gaveUp]))).message).toMatch(/I cannot\.$/);
});
