import { randomUUID } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startCoder } from '@slipway/coder';
import { messageOf } from '@slipway/contracts';
import { startCoordinator } from '@slipway/coordinator';
import { startDelivery } from '@slipway/delivery';
import { startPlanner } from '@slipway/planner';
import { readOrCreateSecret, ownIdentity, type Progress, tryLock, writePrivate } from '@slipway/programs';
import { startReviewer } from '@slipway/reviewer';
import { locateFolder } from '@slipway/git';
import { homePaths, stackHome, type StackRecord } from './home';
import { readLocalConfig } from './local-config';
import { savePort, lastPort } from './port';
import { allOrFirstFailure, prefetchForJobs, startServers, type WORKER_QUEUES } from './servers';
import { readStartupSettings } from './startup-settings';

const WORKERS = { planner: startPlanner, coder: startCoder, reviewer: startReviewer, delivery: startDelivery };
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const IDLE_S = 60;
/** A dashboard in a hidden tab holds no stream, and a browser lets it ask only once a minute. */
const DASHBOARD_IDLE_FACTOR = 3;
const IDLE_CHECK_MS = 1000;
const DRAIN_MS = 1000;
/** A service whose server has died may never finish stopping. */
const STAGE_TIMEOUT_MS = 8000;

export interface StackOptions {
  env: NodeJS.ProcessEnv;
  configFile?: string | undefined;
  progress: Progress;
}

type Mode = 'foreground' | 'background';
type Coordinator = Awaited<ReturnType<typeof startCoordinator>>;
type Stop = () => Promise<void>;

/** How to stop each part that has been started so far. */
interface RunningParts {
  workers: Stop[];
  coordinator: Stop[];
  servers: Stop[];
  /** Ends the stack. `cause` is set if it ends because of an error. */
  end(cause?: Error): void;
}

/** Starts the servers and the five services. `stopped` rejects if the stack ended because a server died. */
export async function startStack(options: StackOptions, mode: Mode): Promise<{ url: string; stopped: Promise<void> }> {
  const home = stackHome(options.env);
  const paths = homePaths(home);
  const release = tryLock(paths.stackLock);
  if (!release) throw new Error(`Another embedded stack is using ${home}: stop it with "slipway down".`);
  rmSync(paths.record, { force: true });

  const parts: RunningParts = { workers: [], coordinator: [], servers: [], end: () => {} };
  const ended = new Promise<Error | undefined>((resolve) => {
    parts.end = (cause) => {
      rmSync(paths.record, { force: true });
      resolve(cause);
    };
  });
  const stop = async (): Promise<void> => {
    for (const stage of [parts.workers, parts.coordinator, parts.servers]) {
      await Promise.race([
        Promise.allSettled(stage.map((part) => part())),
        sleep(STAGE_TIMEOUT_MS, null, { ref: false }),
      ]);
    }
    rmSync(paths.record, { force: true });
    // From here on the record may be the next stack's.
    parts.end = () => {};
    release();
  };

  try {
    const { coordinator, record } = await startParts(options, mode, parts);
    // Until now a signal just ends the process, which is safe: the servers follow it.
    for (const signal of SIGNALS) process.on(signal, () => parts.end());
    writePrivate(paths.record, `${JSON.stringify(record, null, 2)}\n`);
    if (mode === 'background') void endWhenIdle(coordinator, options.env, parts);
    const stopped = ended.then(async (cause) => {
      await stop();
      if (cause) throw cause;
    });
    return { url: record.url, stopped };
  } catch (error) {
    await stop();
    throw new Error(`The embedded stack could not start: ${messageOf(error).trim().replaceAll(/\s+/g, ' ')}`, {
      cause: error,
    });
  }
}

async function startParts(
  { env, configFile, progress }: StackOptions,
  mode: Mode,
  parts: RunningParts,
): Promise<{ coordinator: Coordinator; record: StackRecord }> {
  const home = stackHome(env);
  const paths = homePaths(home);
  const { config, hashes } = await readStartupSettings(env, configFile);
  const [, { databaseUrl, login }] = await allOrFirstFailure([
    prefetchForJobs(config, env, progress),
    startServers(env, progress, (title, server) => {
      parts.servers.push(() => server.stop());
      void server.exited.then(() =>
        parts.end(new Error(`${title} ended, so the embedded stack stopped: the next command starts it again.`)),
      );
    }),
  ]);

  const boot = randomUUID();
  const token = readOrCreateSecret(paths.token);
  // A background stack serves every later command, so it must not apply its starter's configuration file to them.
  const ownFile = mode === 'foreground' ? configFile : undefined;
  const coordinator = await startCoordinator({
    databaseUrl,
    nats: login('coordinator'),
    host: '127.0.0.1',
    port: await lastPort(paths.port),
    token,
    local: true,
    locateRepo: (path) => locateFolder(path, '/', env),
    boot,
    loadConfig: (file) => readLocalConfig({ file: file ?? ownFile, env }),
  });
  parts.coordinator.push(() => coordinator.stop());
  savePort(paths.port, coordinator.url);

  const { concurrency } = config;
  await allOrFirstFailure(
    (Object.keys(WORKERS) as (keyof typeof WORKER_QUEUES)[]).map(async (name) => {
      const worker = await WORKERS[name]({
        nats: login(name),
        workDir: join(paths.work, name),
        preparedDir: join(paths.work, 'prepared'),
        hidden: [home],
        concurrency,
        env,
        boot,
      });
      parts.workers.push(() => worker.stop(DRAIN_MS));
    }),
  );

  const address = {
    url: coordinator.url,
    token,
    pid: process.pid,
    nats: { user: '', password: '', ...login('subscriber') },
  };
  return {
    coordinator,
    record: { ...address, process: ownIdentity(), background: mode === 'background', started_with: hashes },
  };
}

async function endWhenIdle(coordinator: Coordinator, env: NodeJS.ProcessEnv, parts: RunningParts): Promise<void> {
  const paths = homePaths(stackHome(env));
  const idleMs = (Number(env.SLIPWAY_IDLE_S) || IDLE_S) * 1000;
  let busyAt = Date.now();
  for (;;) {
    await sleep(IDLE_CHECK_MS, null, { ref: false });
    // Its home was removed, so no command can find it or stop it any more.
    if (!statSync(paths.record, { throwIfNoEntry: false })) return parts.end();
    // If the database cannot say, the stack stays up.
    const needs = await Promise.all([coordinator.busy(), coordinator.follows()]).catch(() => [true]);
    if (needs.includes(true)) busyAt = Date.now();
    // Under this lock, a command either keeps the stack alive or finds it gone.
    const release = tryLock(paths.decisionLock);
    if (!release) continue;
    const wantedAt = statSync(paths.wanted, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const watched = Date.now() - coordinator.lastSessionRequestAt() <= idleMs * DASHBOARD_IDLE_FACTOR;
    if (!watched && Date.now() - Math.max(busyAt, wantedAt, coordinator.lastRequestAt()) > idleMs) parts.end();
    release();
  }
}
