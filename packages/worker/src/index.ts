export { PREPARED_MAX_AGE_MS } from './folders';
export { runService } from './service';
export type { JobContext, RunningWorker, WorkerOptions } from './types';
export { OnJob, startWorker } from './worker';
