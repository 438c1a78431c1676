import { randomUUID } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Controller, Module } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { CoordinatorBus } from '@slipway/bus';
import { BadInput, JobFailed, JobParked } from '@slipway/contracts';
import { startTestNats, tempDir } from '@slipway/testkit';
import { OnJob, startWorker } from '../src/index';

const SHA = 'a'.repeat(40);
const KEY = 'Zq81mPx7Lw02kTr5';
const OUTPUT = { patch: 'the-patch' };

let handle;
let answerLease;

@Controller()
class Jobs {
  @OnJob('diff')
  diff(@Payload() job, @Ctx() context) {
    return handle(context, job);
  }
}

@Module({ controllers: [Jobs] })
class TestModule {}

const workDir = tempDir('worker');
const results = new Map();
const traces = [];
let nats;
let bus;
let subscriptions;
let worker;

async function until(look) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(10)) if (look()) return look();
  throw new Error(`Never came true: ${look}`);
}

function options(others = {}) {
  const env = { SLIPWAY_LOG_LEVEL: 'silent', MODEL_API_KEY: KEY };
  return { nats: { url: nats.url }, workDir, hidden: [], concurrency: 1, env, ...others };
}

async function issue({ kind = 'diff', ...fields } = {}) {
  const id = randomUUID();
  const repo = { name: 'cart', location: '/cart', checkout: false, remote: null };
  const input = {
    id,
    run_id: id,
    label: 'diff',
    repo,
    forges: [],
    limits: {},
    base: SHA,
    at: { sha: SHA, bundle: null },
    ...fields,
  };
  await bus.publishJob('delivery', { job_id: id, run_id: id, issue: 1, kind, input });
  return id;
}

async function run(handler, fields) {
  handle = handler;
  const id = await issue(fields);
  return { id, ...(await until(() => results.get(id))).report };
}

beforeAll(async () => {
  nats = await startTestNats();
  mkdirSync(join(workDir, 'jobs/job-of-a-crash/deep'), { recursive: true });
  // Before any coordinator has made the streams.
  worker = await startWorker(TestModule, ['delivery'], options());
  bus = await CoordinatorBus.open({ url: nats.url }, { warn() {} });
  subscriptions = bus.serve({
    lease: async (request) => answerLease(request),
    presence: async () => {},
    result: async (result) => results.set(result.job_id, result),
    trace: async (record) => traces.push(record),
  });
});

beforeEach(() => {
  answerLease = () => ({ type: 'granted', lease_ms: 300 });
});

afterAll(async () => {
  await worker.stop(0);
  for (const subscription of subscriptions) await subscription.stop();
  await bus.close();
  await nats.stop();
});

test('a handler gets the parsed input, and its output, gates and spending are the report', async () => {
  const gate = { gate: 'no_secrets', turn: 1, checks: [] };
  const report = await run(({ reporter }, job) => {
    reporter.spend({ tokens: 1, usd: 0.5 });
    reporter.spend({ tokens: 2, usd: 0.25 });
    reporter.gate(gate);
    return { patch: `lease of ${job.limits.lease_s}` };
  });
  expect(report).toMatchObject({
    outcome: { type: 'done', output: { patch: 'lease of 30' } },
    usage: { tokens: 3, usd: 0.75 },
    gates: [gate],
  });
});

test.each([
  [
    new JobFailed('lost_work', 'Gone.', { lost: SHA }),
    { type: 'failed', cause: 'lost_work', message: 'Gone.', lost: SHA },
  ],
  [new BadInput('No such branch.'), { type: 'failed', cause: 'bad_input', message: 'No such branch.' }],
  [new Error('Reset.'), { type: 'failed', cause: 'transient', message: 'Reset.' }],
  [
    new JobParked(new Date(0), { summary: 'Half.', work: null }),
    { type: 'parked', resume_at: '1970-01-01T00:00:00.000Z', carry: { summary: 'Half.', work: null } },
  ],
])('what a handler throws is the outcome: %s', async (error, outcome) => {
  expect((await run(() => Promise.reject(error))).outcome).toEqual(outcome);
});

test.each([
  [{ base: 'main' }, OUTPUT, /input of this diff job.*base/],
  [{ kind: 'dance' }, OUTPUT, /kind of job "dance"/],
  [{}, { patch: 1 }, /output of this diff job.*patch/],
])('a job that does not fit its schemas fails with the reason: %j, %j', async (fields, output, message) => {
  expect((await run(() => output, fields)).outcome).toEqual({
    type: 'failed',
    cause: 'needs_person',
    message: expect.stringMatching(message),
  });
});

test('secrets are masked in traces, gate reports and outcomes, even where a trace is cut', async () => {
  const report = await run(({ reporter }) => {
    reporter.trace('output', `${'x'.repeat(989)} ${KEY}`, `key=${KEY}`);
    reporter.gate({ gate: 'checks_pass', turn: 1, checks: [{ item: 'lint', ok: false, note: KEY }] });
    throw new Error(`Refused ${KEY}`);
  });
  const trace = await until(() => traces.find((record) => record.job_id === report.id));

  expect(JSON.stringify([report, trace])).not.toContain(KEY.slice(0, 6));
  expect([trace.detail, report.outcome.message, report.gates[0].checks[0].note]).toEqual([
    'key=***',
    'Refused ***',
    '***',
  ]);
});

test('a job that logs without end is cut off, with a warning', async () => {
  const { id } = await run(({ reporter }) => {
    for (let index = 0; index < 100; index++) reporter.trace('output', 'two\nlines', 'x '.repeat(150_000));
    return OUTPUT;
  });
  await until(() => traces.some((record) => record.job_id === id && record.kind === 'warning'));

  const output = traces.filter((record) => record.job_id === id && record.kind === 'output');
  expect(output).toHaveLength(63);
  expect([output[0].text, output[0].detail.length]).toEqual(['two lines', 256_000]);
});

test("an attempt's folder starts empty and is removed, as is one that a crash left", async () => {
  const { outcome } = await run(({ dir }) => {
    expect(readdirSync(dir)).toEqual([]);
    mkdirSync(join(dir, 'locked'));
    writeFileSync(join(dir, 'locked/file'), '', { mode: 0o400 });
    chmodSync(join(dir, 'locked'), 0o500);
    return { patch: dir };
  });

  expect(outcome.type).toBe('done');
  await until(() => !existsSync(outcome.output.patch) && readdirSync(join(workDir, 'jobs')).length === 0);
});

test('a job whose claim is refused is not started', async () => {
  const claims = [];
  answerLease = (request) => (claims.push(request) === 1 ? { type: 'gone' } : { type: 'granted', lease_ms: 60_000 });
  const started = [];
  await issue();

  const { id } = await run((_context, job) => started.push(job.id) && OUTPUT);

  expect(started).toEqual([id]);
});

test('with no coordinator, work goes on but its fence ends; a refused renewal aborts it with no result', async () => {
  let context;
  handle = (given) =>
    new Promise((resolve) => (context = given).signal.addEventListener('abort', () => resolve(OUTPUT)));
  const id = await issue();
  const fence = await (await until(() => context)).fence();

  answerLease = () => ({ type: 'unavailable' });
  await until(() => fence.aborted);
  expect(context.signal.aborted).toBe(false);

  answerLease = (request) => (request.job_id === id ? { type: 'gone' } : { type: 'granted', lease_ms: 60_000 });
  await run(() => OUTPUT);
  expect(context.signal.aborted).toBe(true);
  expect(results.has(id)).toBe(false);
});

test('a queue that the service does not have is refused', async () => {
  await expect(startWorker(TestModule, ['delivery'], options({ queues: ['coder'] }))).rejects.toThrow(
    'no queue "coder"',
  );
});
