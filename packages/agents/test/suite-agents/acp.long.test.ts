import { DONE, rejection } from '../harness';
import { OPENCODE } from './acp-agents';
import { prepareAcp } from './acp-harness';

/** OpenCode asks this often before it reports an error, and no setting changes that. */
const OWN_ATTEMPTS = 6;

describe('OpenCode', () => {
  test.each([
    ['a rate limit', { status: 429, retryAfter: 1, message: 'Rate limit reached' }, 'is rate-limited'],
    ['a server error', { status: 503, message: 'Service unavailable' }, 'did not answer'],
  ])('%s that outlasts its own retries is waited out, in the same session', async (_, error, warning) => {
    const replies = [{ shell: 'echo first step' }, ...Array(OWN_ATTEMPTS).fill({ error }), { envelope: DONE }];
    const { run, model, traced } = await prepareAcp(OPENCODE, replies);

    expect(await run()).toMatchObject(DONE);
    expect(traced('warning')[0]).toContain(warning);
    expect(model.requests.at(-1).toolResults).toEqual([expect.stringContaining('first step')]);
  });

  test('a rate limit whose message names a long wait parks the job', async () => {
    const error = { status: 429, retryAfter: 1, message: 'Rate limit reached. Please try again in 1h0m0s.' };
    const { run } = await prepareAcp(OPENCODE, [{ error }]);

    expect(await rejection(run())).toMatchObject({ name: 'JobParked' });
  });

  test('a long Retry-After, which it waits for in silence, ends at the time limit', async () => {
    const error = { status: 429, retryAfter: 3600 };
    const { run } = await prepareAcp(OPENCODE, [{ error }], { limits: { agent_timeout_s: 15 } });

    expect(await rejection(run())).toMatchObject({ failure: 'timeout' });
  });

  test('an endpoint that is down ends the job as a transient failure', async () => {
    const { run, stopModel } = await prepareAcp(OPENCODE, [], { limits: { rate_limit_wait_s: 1 } });
    await stopModel();

    expect(await rejection(run())).toMatchObject({ failure: 'transient' });
  }, 600_000);

  test('a model that it does not have needs a person', async () => {
    const { run } = await prepareAcp(OPENCODE, [], { agent: { model: 'local/other' } });

    expect(await rejection(run())).toMatchObject({
      failure: 'needs_person',
      message: expect.stringMatching(/Unknown model.*It offers: local\/scripted/),
    });
  });
});

test('a program that stays silent needs a person, long before the time limit of a turn', async () => {
  const { run } = await prepareAcp({ use: 'acp', command: ['sleep', '600'], reach: () => ({}) }, []);

  expect(await rejection(run())).toMatchObject({
    failure: 'needs_person',
    message: expect.stringContaining('did not answer in the Agent Client Protocol'),
  });
});
