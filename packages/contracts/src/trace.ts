import * as z from 'zod';
import type { GateReport } from './evidence';
import { Instant } from './fields';
import type { Usage } from './usage';

export const TraceKind = z.enum(['log', 'warning', 'tool', 'prompt', 'envelope', 'output']);
export type TraceKind = z.infer<typeof TraceKind>;

export const TraceRecord = z.object({
  /** Unique, so that a record that arrives twice is stored once. */
  id: z.string(),
  run_id: z.string(),
  job_id: z.string(),
  label: z.string(),
  time: Instant,
  kind: TraceKind,
  /** One line. */
  text: z.string(),
  /** The prompt, envelope or output itself. */
  detail: z.string().optional(),
});
export type TraceRecord = z.infer<typeof TraceRecord>;

/** The one way in which a job tells of its progress. It masks secrets, and never throws. */
export interface Reporter {
  trace(kind: TraceKind, text: string, detail?: string): void;
  /** Kept for the job's result, as is `spend`. */
  gate(report: GateReport): void;
  spend(usage: Usage): void;
}
