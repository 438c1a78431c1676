// One of DBOS's two processes: the parent runs workflows, and the worker takes their steps from a queue.
import { DBOS } from '@dbos-inc/dbos-sdk';
import { stamp, STEPS } from './stamps';

const { ROLE: role, DATABASE_URL: systemDatabaseUrl } = process.env;
const POLL_MS = Number(process.env.POLL_MS);
const QUEUE = 'steps';

const step = DBOS.registerWorkflow(async (run: string, number: number) => stamp(run, number), { name: 'step' });

const run = DBOS.registerWorkflow(
  async () => {
    for (let number = 1; number <= STEPS; number++) {
      const handle = await DBOS.startWorkflow(step, { queueName: QUEUE })(DBOS.workflowID!, number);
      await handle.getResult({ pollingIntervalMs: POLL_MS });
    }
  },
  { name: 'run' },
);

const listenQueues = role === 'worker' ? [QUEUE] : [];
DBOS.setConfig({
  name: 'bench',
  systemDatabaseUrl,
  applicationVersion: '1',
  executorID: role,
  listenQueues,
  logLevel: 'error',
});
await DBOS.launch();
await DBOS.registerQueue(QUEUE, { minPollingIntervalMs: POLL_MS });
process.on('message', () => void DBOS.startWorkflow(run)());
process.send!('ready');
