import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { natsPermissions, QueueBus } from '@slipway/bus';
import { Config, FORMAT_VERSION, NO_USAGE, QUEUES } from '@slipway/contracts';
import { startNatsServer } from '@slipway/programs';
import { programsEnv, startTestPostgres, tempDir } from '@slipway/testkit';
import { startWorker } from '@slipway/worker';
import { connect } from 'nats';
import pg from 'pg';
import { startCoordinator } from '../../src/index';
import { moduleOf } from './jobs';
import { openLink } from './link';

export const TOKEN = 'the-test-token';
export const REPO = 'https://git.example.com/shop/cart.git';

process.env.SLIPWAY_LOG_LEVEL ??= 'silent';

/** Gives the first truthy answer. */
export async function until(look) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(20)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Never came true: ${look}`);
}

export function configWith(limits = {}) {
  const agents = { default: { use: 'command', command: ['agent'] } };
  return Config.parse({ agents, limits, repos: [{ match: 'https://git.example.com/shop/**' }] });
}

function clientOf(coordinator) {
  const request = (path, { body, headers, signal } = {}) =>
    fetch(`${coordinator.url}/api/v1${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      headers: {
        authorization: `Bearer ${TOKEN}`,
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
      signal,
    });
  const json = async (path, body) => (await request(path, { body })).json();
  return {
    ...coordinator,
    request,
    json,
    submit: (fields = {}) => json('/runs', { input: 'Add a total', repo: REPO, ...fields }),
    reaches: (id, state) => until(() => json(`/runs/${id}`).then((run) => run.state === state && run)),
    eventTypes: async (id) => (await json(`/runs/${id}/events`)).map((event) => event.type.replace('slipway.', '')),
    metrics: async () => (await fetch(`${coordinator.url}/metrics`)).text(),
  };
}

/** Real servers for one test file, with the product's own NATS permissions. Each test starts with both empty. */
export function useCluster() {
  let postgres;
  let server;
  let stops = [];
  const stopLater = (stop) => stops.push(stop);

  const cluster = {
    calls: [],
    async sql(text, values) {
      return (await cluster.database.query(text, values)).rows;
    },
    async link(url) {
      const link = await openLink(url);
      stops.unshift(link.close);
      return link;
    },
    natsLogin: (user, link) => ({ ...server.login(user), ...(link && { url: link.url }) }),
    async wipeStreams() {
      for await (const name of cluster.streams.names()) await cluster.streams.delete(name);
    },

    async coordinator({ limits, link, ...options } = {}) {
      const coordinator = await startCoordinator({
        databaseUrl: cluster.databaseUrl,
        nats: cluster.natsLogin('coordinator', link),
        host: '127.0.0.1',
        port: 0,
        token: TOKEN,
        local: false,
        loadConfig: async () => configWith(limits),
        ...options,
      });
      stopLater(coordinator.stop);
      return clientOf(coordinator);
    },

    async worker(handlers = {}, { link, ...options } = {}) {
      const worker = await startWorker(moduleOf(handlers, cluster.calls), QUEUES, {
        nats: cluster.natsLogin('worker', link),
        workDir: tempDir('worker'),
        hidden: [],
        concurrency: 5,
        env: { SLIPWAY_LOG_LEVEL: process.env.SLIPWAY_LOG_LEVEL },
        ...options,
      });
      stopLater(() => worker.stop(0));
      return worker;
    },

    /** A worker's side of the bus with nothing behind it, for a test to play by hand. */
    async hand(queue = 'delivery') {
      const bus = await QueueBus.open(cluster.natsLogin('worker'), queue, { warn() {} });
      stopLater(() => bus.close());
      const ask = (request) =>
        until(() => bus.askLease(request, 5000).then((reply) => reply.type !== 'unavailable' && reply.type));
      const attemptAt = ({ id, run_id, issue }, boot = null, version = FORMAT_VERSION) => {
        const named = { job_id: id, attempt: randomUUID() };
        return {
          claim: () => ask({ type: 'claim', ...named, issue, boot, version }),
          renew: () => ask({ type: 'renew', ...named }),
          report: (outcome) =>
            bus.publishResult(run_id, {
              ...named,
              version,
              report: outcome && { outcome, usage: NO_USAGE, gates: [] },
            }),
        };
      };
      return { bus, attemptAt };
    },

    /** The one open job, once it waits for a worker at that issue. */
    queuedJob: (issue = 1) =>
      until(async () => (await cluster.sql('SELECT * FROM jobs WHERE attempt IS NULL AND issue = $1', [issue]))[0]),
    drained: (stream) => until(async () => (await cluster.streams.info(stream)).state.messages === 0),
  };

  beforeAll(async () => {
    const users = [
      { name: 'admin' },
      { name: 'coordinator', permissions: natsPermissions('coordinator') },
      { name: 'worker', permissions: natsPermissions(QUEUES) },
    ];
    [postgres, server] = await Promise.all([
      startTestPostgres(),
      startNatsServer({ dir: tempDir('nats'), users, env: programsEnv() }),
    ]);
    const { user, password } = server.login('admin');
    cluster.natsUrl = server.url;
    cluster.nats = await connect({ servers: server.url, user, pass: password });
    cluster.streams = (await cluster.nats.jetstreamManager()).streams;
    cluster.databaseUrl = postgres.url;
    cluster.database = new pg.Client(postgres.url);
    await cluster.database.connect();
  });

  afterEach(async () => {
    for (const stop of stops.toReversed()) await stop();
    stops = [];
    cluster.calls.length = 0;
    await cluster.sql('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
    await cluster.wipeStreams();
  });

  afterAll(async () => {
    await Promise.all([cluster.nats.close(), cluster.database.end()]);
    await Promise.all([postgres.stop(), server.stop()]);
  });

  return cluster;
}

/** A handler that stays at work until it is released or aborted. */
export function gated(answer) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const contexts = [];
  const handler = async (job, context) => {
    contexts.push(context);
    await Promise.race([released, new Promise((resolve) => context.signal.addEventListener('abort', resolve))]);
    return answer(job, context);
  };
  return { handler, release, contexts, started: (count = 1) => until(() => contexts[count - 1]) };
}
