export { runService } from './service';
export type { JobContext, RunningWorker, WorkerOptions } from './types';
export { OnJob, startWorker } from './worker';
