import { startTestPostgres } from '@slipway/testkit';
import type { Engine } from './load';
import { forkReady, untilNoRow } from './processes';

/** DBOS polls its queues and results, by default once a second. */
export const POLL_MS = 10;

export async function startDbosEngine(): Promise<Engine> {
  const postgres = await startTestPostgres();
  const start = (role: string) =>
    forkReady('dbos-process', { ROLE: role, DATABASE_URL: postgres.url, POLL_MS: `${POLL_MS}` });
  const [parent, worker] = [await start('parent'), await start('worker')];
  return {
    worker,
    submit: async () => parent.send('submit'),
    settled: () => untilNoRow(postgres.url, "SELECT FROM dbos.workflow_status WHERE status <> 'SUCCESS'"),
    async stop() {
      for (const child of [parent, worker]) child.kill('SIGKILL');
      await postgres.stop();
    },
  };
}
