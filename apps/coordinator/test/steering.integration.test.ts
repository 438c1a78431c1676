import { STREAMS } from '@slipway/contracts';
import { gated, until, useCluster } from './support/cluster';
import { HANDLERS } from './support/jobs';

const cluster = useCluster();
const SPENT = { tokens: 700, usd: 3 };

const costs = (api, id, usd) => until(() => api.json(`/runs/${id}`).then((run) => run.cost.usd === usd && run));
const queued = (kind) => until(async () => (await cluster.sql('SELECT * FROM jobs WHERE kind = $1', [kind]))[0]);

/** A coder that has paid for a turn, and is at work on the next. */
function spendingCoder() {
  const coder = gated(HANDLERS.code);
  const code = (job, context) => {
    context.reporter.spend(SPENT);
    return coder.handler(job, context);
  };
  return { ...coder, code };
}

test('what a cancelled job spent is on the bill', async () => {
  const api = await cluster.coordinator();
  const coder = spendingCoder();
  await cluster.worker({ code: coder.code });
  const { id } = await api.submit();
  await coder.started();

  await api.json(`/runs/${id}/cancel`, {});

  expect(await costs(api, id, 3)).toMatchObject({ state: 'cancelled', cost: SPENT });
});

test('what a job spent before it was handed back is on the bill, and not in its allowance again', async () => {
  const api = await cluster.coordinator({ limits: { budget_usd: 10 } });
  const coder = spendingCoder();
  const worker = await cluster.worker({ code: coder.code });
  const { id } = await api.submit();
  await coder.started();

  await worker.stop(0);
  const allowances = [];
  await cluster.worker({ code: (job, context) => (allowances.push(job.allowance), HANDLERS.code(job, context)) });

  expect((await api.reaches(id, 'completed')).cost).toEqual(SPENT);
  expect(allowances).toEqual([{ usd: 7, tokens: null }]);
});

test('what a lost worker spent is billed from its heartbeat, and the rest when it is heard again', async () => {
  const api = await cluster.coordinator({ limits: { lease_s: 2 } });
  const link = await cluster.link(cluster.natsUrl);
  const coder = spendingCoder();
  await cluster.worker({}, { queues: ['delivery', 'verify'] });
  await cluster.worker({ code: coder.code }, { link, queues: ['coder'] });
  const { id } = await api.submit();
  const context = await coder.started();
  await until(async () => (await cluster.sql('SELECT FROM jobs WHERE spent_usd = 3')).length);

  link.cut();
  await cluster.worker();
  expect((await api.reaches(id, 'completed')).cost).toEqual(SPENT);
  context.reporter.spend({ tokens: 100, usd: 1 });
  link.restore();

  expect((await costs(api, id, 4)).cost.tokens).toBe(800);
});

test("a lost worker's cached tokens come from its heartbeat, and take a tenth of an allowance", async () => {
  const spent = { tokens: 700, cached_tokens: 500, usd: 3 };
  const api = await cluster.coordinator({ limits: { lease_s: 2, budget_tokens: 1000 } });
  const link = await cluster.link(cluster.natsUrl);
  const coder = gated(HANDLERS.code);
  await cluster.worker({}, { queues: ['delivery', 'verify'] });
  await cluster.worker({ code: coder.handler }, { link, queues: ['coder'] });
  const { id } = await api.submit();
  (await coder.started()).reporter.spend(spent);
  await until(async () => (await cluster.sql('SELECT FROM jobs WHERE spent_usd = 3')).length);

  link.cut();
  const allowances = [];
  await cluster.worker({ code: (job, context) => (allowances.push(job.allowance), HANDLERS.code(job, context)) });

  expect((await api.reaches(id, 'completed')).cost).toEqual(spent);
  expect(allowances).toEqual([{ usd: null, tokens: 750 }]);
  expect(await api.metrics()).toContain('slipway_cached_tokens_total{kind="stopped"} 500\n');
  link.restore();
});

test('a result that comes twice is billed once', async () => {
  const api = await cluster.coordinator();
  const { id } = await api.submit();
  const job = await cluster.queuedJob();
  const { bus, attemptAt } = await cluster.hand();
  await attemptAt(job).claim();
  const [{ attempt }] = await cluster.sql('SELECT attempt FROM jobs');
  const report = { outcome: { type: 'done', output: HANDLERS.inspect() }, usage: SPENT, gates: [] };

  for (let times = 0; times < 2; times++) {
    await bus.publishResult(id, { job_id: job.id, attempt, report, spent: SPENT });
    await cluster.drained(STREAMS.results);
  }

  expect((await api.json(`/runs/${id}`)).cost).toEqual(SPENT);
});

test("a paused run's queued job does not start until the run is resumed", async () => {
  const api = await cluster.coordinator();
  await cluster.worker({}, { queues: ['delivery', 'verify'] });
  const { id } = await api.submit();
  await queued('code');

  await api.json(`/runs/${id}/pause`, {});
  await cluster.worker();
  await until(async () => !(await api.busy()));
  expect(cluster.calls).toEqual(['inspect', 'test-base']);

  await api.json(`/runs/${id}/resume`, {});
  await api.reaches(id, 'completed');
});

test('a job that is handed back during a pause does not start again', async () => {
  const api = await cluster.coordinator();
  const { id } = await api.submit();
  const hand = await cluster.hand();
  const first = hand.attemptAt(await cluster.queuedJob());
  await first.claim();
  await api.json(`/runs/${id}/pause`, {});

  expect([await first.claim(), await first.renew()]).toEqual(['granted', 'granted']);
  await first.report(null);

  expect(await hand.attemptAt(await cluster.queuedJob(2)).claim()).toBe('gone');
  expect(await api.json(`/runs/${id}`)).toMatchObject({ state: 'paused', jobs: [] });
});

test('a pause during the push never reports the run as blocked', async () => {
  const api = await cluster.coordinator();
  const push = gated(HANDLERS.publish);
  await cluster.worker({ publish: push.handler });
  const { id } = await api.submit();
  await push.started();

  expect(await api.json(`/runs/${id}/pause`, {})).toMatchObject({ state: 'delivering', result: null, pausing: true });
  push.release();

  await api.reaches(id, 'completed');
  expect(await api.eventTypes(id)).not.toContain('run.blocked');
});

test('a pause holds back a push that no worker has begun', async () => {
  const api = await cluster.coordinator();
  const prepare = gated(HANDLERS.prepare);
  const worker = await cluster.worker({ prepare: prepare.handler });
  const { id } = await api.submit();
  await prepare.started();
  const drained = worker.stop(60_000);
  prepare.release();
  await Promise.all([drained, queued('publish')]);

  expect(await api.json(`/runs/${id}/pause`, {})).toMatchObject({ state: 'paused', jobs: [] });

  await cluster.worker();
  await cluster.drained(STREAMS.jobs);
  expect(cluster.calls).not.toContain('publish');
  await api.json(`/runs/${id}/resume`, {});
  await api.reaches(id, 'completed');
});

test('the answer "retry" is refused too, if it is about another question', async () => {
  const api = await cluster.coordinator();
  await cluster.worker({ inspect: () => ({ ...HANDLERS.inspect(), forge: 'no_token' }) });
  const { id } = await api.submit();
  const { about } = await api.reaches(id, 'waiting');
  const answer = (named) => api.request(`/runs/${id}/answer`, { body: { choice: 'retry', about: named } });

  expect([(await answer('00000000')).status, (await answer(about)).ok]).toEqual([409, true]);
});

test("a run's next action, and a refusal that points to it, are given as data too", async () => {
  const api = await cluster.coordinator();
  const { id } = await api.submit();
  const next_action = { type: 'resume', run_id: id };
  expect(await api.json(`/runs/${id}/pause`, {})).toMatchObject({ next: `slipway resume ${id}`, next_action });

  const reason = `Run ${id} is paused, so no plan waits for approval.`;
  const refused = await api.request(`/runs/${id}/approve`, { body: {} });
  expect(await refused.json()).toMatchObject({
    detail: `${reason} Next: slipway resume ${id}`,
    refusal: { reason, next_action },
  });
});
