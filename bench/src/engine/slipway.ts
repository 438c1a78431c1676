import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startTestNats, startTestPostgres, tempDir } from '@slipway/testkit';
import { Api } from '../../../test/support/api';
import { stablePort, processMember } from '../../../test/support/members';
import { ROOT } from '../../../test/support/slipway';
import type { Engine } from './load';
import { forkReady, untilNoRow } from './processes';
import { STEPS } from './stamps';

const steps = Array.from({ length: STEPS }, (_, index) => ({ run: { name: String(index + 1), command: 'true' } }));
const WORKFLOW = { file: 'steps.yml', text: JSON.stringify({ name: 'steps', steps }) };
const REPO = 'https://example.com/never-fetched.git';

/** A coordinator and a worker as two processes, on new servers. */
export async function startSlipwayEngine() {
  const [nats, postgres, port] = await Promise.all([startTestNats(), startTestPostgres(), stablePort()]);
  const config = join(tempDir('operator'), 'config.yml');
  const agents = { default: { use: 'command', command: ['false'] } };
  writeFileSync(config, JSON.stringify({ agents, repos: [{ match: REPO }], api: { runs_per_minute: 100_000 } }));
  const token = randomUUID();
  const own = {
    SLIPWAY_DATABASE_URL: postgres.url,
    SLIPWAY_TOKEN: token,
    SLIPWAY_CONFIG: config,
    SLIPWAY_PORT: `${port}`,
  };
  const coordinator = await processMember('coordinator', tempDir('coordinator'), {
    command: [process.execPath, ...process.execArgv, join(ROOT, 'apps/coordinator/dist/main.js')],
    env: { SLIPWAY_NATS_URL: nats.url, ...own },
    ready: /"msg":"Listening\."/,
  }).start();
  const variables = { SLIPWAY_NATS_URL: nats.url, SLIPWAY_WORK_DIR: tempDir('worker'), SLIPWAY_CONCURRENCY: '50' };
  const worker = await forkReady('noop-worker', variables);
  const api = new Api([`http://127.0.0.1:${port}`], token);
  const engine: Engine = {
    worker,
    submit: () =>
      api.submit({ input: `Do nothing, ${randomUUID()}`, as: 'instruction', repo: REPO, workflow: WORKFLOW }),
    settled: () => untilNoRow(postgres.url, "SELECT FROM runs WHERE state <> 'completed' UNION ALL SELECT FROM outbox"),
    async stop() {
      worker.kill();
      await coordinator.kill('SIGTERM');
      await Promise.all([nats.stop(), postgres.stop()]);
    },
  };
  return { ...engine, coordinator, databaseUrl: postgres.url };
}
