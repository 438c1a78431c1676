import * as z from 'zod';
import { DELIVERY_JOBS } from './delivery-jobs';
import { WATCH_JOBS } from './watch-jobs';
import { WORKSPACE_JOBS } from './workspace-jobs';

export type { JudgingJob } from './workspace-jobs';

/** Each kind of job: its queue, what it is given and what it answers. */
export const JOBS = { ...WORKSPACE_JOBS, ...DELIVERY_JOBS, ...WATCH_JOBS } as const;

export type JobKind = keyof typeof JOBS;
export const JobKind = z.enum(Object.keys(JOBS) as [JobKind, ...JobKind[]]);
export type JobInput<Kind extends JobKind> = z.infer<(typeof JOBS)[Kind]['input']>;
export type JobOutput<Kind extends JobKind> = z.infer<(typeof JOBS)[Kind]['output']>;
export type Job<Kinds extends JobKind = JobKind> = { [Kind in Kinds]: { kind: Kind; input: JobInput<Kind> } }[Kinds];
