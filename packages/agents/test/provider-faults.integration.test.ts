// The bundled Pi against a provider that fails as real ones do.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { join } from 'node:path';
import { startModel } from '@slipway/testkit';
import { DONE, fetchNodeForPi, makeHarness, makeJob, makeUser, rejection } from './harness';

const stops = [];
afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

/** An answer that begins well, and then ends with this event. */
const breaksOff = (event) => (response) => {
  const events = [{ choices: [{ index: 0, delta: { role: 'assistant', content: 'Now I' } }] }, event];
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end(events.map((data) => `data: ${JSON.stringify(data)}\n\n`).join('') + 'data: [DONE]\n\n');
};

const refuses = (status, message) => (response) => {
  response.writeHead(status, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ error: { message } }));
};

/** The model writes a file and reports. In between, the provider gives `fault` so many times. */
async function prepare(fault, times, limits = {}) {
  const model = await startModel(({ prompt, toolResults }) =>
    toolResults.length > 0 || prompt.includes('## Progress so far')
      ? { envelope: DONE }
      : { shell: 'echo half | tee work.txt' },
  );
  const provider = { faults: 0 };
  const server = createServer((request, response) => {
    if (model.requests.length > 0 && provider.faults < times) {
      provider.faults++;
      request.resume().on('end', () => fault(response));
      return;
    }
    const { method, headers } = request;
    const onAnswer = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    request.pipe(forward(new URL(request.url, model.url), { method, headers, agent: false }, onAnswer));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stops.push(model.stop, () => once(server.close(), 'close'));

  const env = await makeUser();
  env.PATH += `:${await fetchNodeForPi()}`;
  const harness = await makeHarness({ env });
  const agent = { use: 'pi', model: 'local/scripted', base_url: `http://127.0.0.1:${server.address().port}/v1` };
  return { ...harness, model, provider, run: (carry = null) => harness.call(makeJob({ agent, limits, carry })) };
}

const API_ERROR = breaksOff({
  error: { type: 'api_error', message: 'Unable to complete this request right now. Please try again.' },
});

test.each([
  ['a mid-stream api_error', API_ERROR],
  ['a mid-stream "Provider returned error"', breaksOff({ error: { message: 'Provider returned error' } })],
  ['a 400 "Provider returned error"', refuses(400, 'Provider returned error')],
  ['MALFORMED_RESPONSE', breaksOff({ choices: [{ index: 0, delta: {}, finish_reason: 'MALFORMED_RESPONSE' }] })],
  ['a finish_reason of "error"', breaksOff({ choices: [{ index: 0, delta: {}, finish_reason: 'error' }] })],
])('%s is tried again in the same session', async (_, fault) => {
  const { run, model, repo, traced } = await prepare(fault, 1);

  expect(await run()).toMatchObject(DONE);
  expect(traced('warning')).toEqual([expect.stringContaining('did not answer')]);
  expect(model.requests.at(-1).toolResults).toEqual([expect.stringContaining('half')]);
  expect(readFileSync(join(repo.dir, 'work.txt'), 'utf8')).toBe('half\n');
});

test('a lasting fault keeps the work, and then ends the job at no cost to the retries of its agent', async () => {
  const { run, provider } = await prepare(API_ERROR, Infinity, { rate_limit_wait_s: 2 });

  const { carry } = await rejection(run());
  expect(carry).toMatchObject({ outage: true, summary: expect.stringContaining('work.txt') });
  expect(provider.faults).toBe(2);
  expect(await rejection(run(carry))).toMatchObject({
    failure: 'transient',
    message: expect.stringContaining('Unable to complete this request'),
  });
});

const TOO_LARGE = refuses(429, 'Request too large for gpt on tokens per min (TPM): Limit 30000, Requested 61337.');

test.each([
  [
    'a spending cap',
    refuses(429, 'Your project has exceeded its monthly spending cap.'),
    /spending cap; raise the cap/,
  ],
  ['a request that stays too large', TOO_LARGE, /waiting does not help; raise the account's token limit/],
])('%s needs a person, and the job keeps what it has done', async (_, fault, reason) => {
  const { run } = await prepare(fault, Infinity);

  expect(await rejection(run())).toMatchObject({
    name: 'JobParked',
    carry: { needs_person: expect.stringMatching(reason), summary: expect.stringContaining('work.txt') },
  });
});

test('a session that has grown too large for the account goes on in a fresh one', async () => {
  // Pi sends a request that gets a 429 a second time by itself.
  const { run, model } = await prepare(TOO_LARGE, 2);

  expect(await run()).toMatchObject(DONE);
  expect(model.requests.at(-1)).toMatchObject({ toolResults: [], prompt: expect.stringContaining('work.txt') });
});
