import { Limits } from '@slipway/contracts';
import { ActivityLog } from '../src/activity-log';
import { Recovery } from '../src/recovery';

/** One attempt at a job, whose waits are too short to matter. */
function attempt(carry = null) {
  const job = { agent: { use: 'pi', model: 'a/b' }, limits: { ...Limits.parse({}), rate_limit_wait_s: 0.001 }, carry };
  const call = { job, reporter: { trace: () => {} }, signal: new AbortController().signal };
  return new Recovery(call, new ActivityLog(carry?.summary ?? ''));
}

/** Gives the same error until the attempt ends. */
async function ending(recovery, message) {
  for (;;) {
    const next = await recovery.from({ type: 'model_error', message }).catch((error) => error);
    if (next instanceof Error) return next;
  }
}

test.each(['429 Too many requests', '429 Try again in 30s'])(
  'a job that "%s" parks again and again needs a person in the end, and then counts anew',
  async (message) => {
    let carry = { summary: 'Half way.', work: null };
    for (let parks = 1; parks <= 72; parks++) {
      ({ carry } = await ending(attempt(carry), message));
      expect(carry).toEqual({ summary: 'Half way.', work: null, idle_parks: parks });
    }

    ({ carry } = await ending(attempt(carry), message));
    expect(carry.needs_person).toMatch(/parked 72 times in a row.*check the account's limits.*It said: 429/);
    expect((await ending(attempt(carry), message)).carry).toEqual({ summary: 'Half way.', work: null, idle_parks: 1 });
  },
);

test('a job that gets something done between its parks is parked as often as it needs', async () => {
  const recovery = attempt({ summary: '', work: null, idle_parks: 72 });
  recovery.modelAnswered();

  expect((await ending(recovery, '429 Too many requests')).carry).toEqual({ summary: '', work: null });
});

test('a job that runs out of credit half way keeps its work', async () => {
  const recovery = attempt();
  recovery.modelAnswered();

  expect((await ending(recovery, '402 Insufficient credits')).carry.needs_person).toContain('has no credit left');
});
