import * as z from 'zod';
import { TextOrEmpty, WebUrl } from '../../fields';

/** A check's own link is whatever its app gave. */
const Link = WebUrl.nullable().catch(null);

const Outcome = z.object({ id: z.int(), status: z.string().nullable(), conclusion: z.string().nullable() });
export type Outcome = z.infer<typeof Outcome>;

export const GitHubCheck = Outcome.extend({
  name: z.string(),
  html_url: Link,
  details_url: TextOrEmpty,
  started_at: TextOrEmpty,
  app: z.object({ id: z.int(), slug: z.string().optional() }).nullable(),
  check_suite: z.object({ id: z.int() }).nullable(),
  output: z.object({ title: TextOrEmpty, summary: TextOrEmpty, text: TextOrEmpty, annotations_count: z.int() }),
});
export type GitHubCheck = z.infer<typeof GitHubCheck>;
export const GitHubChecks = z.object({ check_runs: z.array(GitHubCheck) }).transform((page) => page.check_runs);

export const WorkflowRun = Outcome.extend({
  path: z.string(),
  event: z.string(),
  check_suite_id: z.int().optional(),
  run_attempt: z.int().default(1),
  html_url: Link,
});
export type WorkflowRun = z.infer<typeof WorkflowRun>;
export const WorkflowRuns = z.object({ workflow_runs: z.array(WorkflowRun) }).transform((page) => page.workflow_runs);

const Status = z.object({
  id: z.int(),
  context: z.string(),
  state: z.enum(['pending', 'success', 'failure', 'error']),
  description: TextOrEmpty,
  target_url: Link,
});
export type Status = z.infer<typeof Status>;
export const Statuses = z.object({ statuses: z.array(Status) }).transform((page) => page.statuses);

export const Job = z.object({ run_id: z.int(), runner_name: TextOrEmpty, steps: z.array(z.unknown()).default([]) });
export type Job = z.infer<typeof Job>;

export const Annotations = z.array(z.object({ path: z.string(), start_line: z.int(), message: TextOrEmpty }));
