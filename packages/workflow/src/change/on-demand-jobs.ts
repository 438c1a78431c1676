// Jobs that an API request waits for. They change nothing in the run.
import type { Job } from '@slipway/contracts';
import { targetOf } from './head';
import { anyJob, codeJob } from './job-inputs';
import { issueUrlOf } from './planning/request';
import type { ChangeRun } from './state';
import { inspectionOf } from './steps/start';

export type OnDemandRequest =
  { kind: 'inspect' } | { kind: 'confirm'; tested: string[] } | { kind: 'diff' } | { kind: 'cleanup'; force: boolean };

/** Null if the run has no commit, or no delivery, for the job to look at. */
export function onDemandJobOfChange(run: ChangeRun, id: string, request: OnDemandRequest): Job | null {
  const context = { id, label: request.kind, at: null };
  if (request.kind === 'inspect') return inspectionOf(run, context);
  if (request.kind === 'diff')
    return run.checkpoints.length > 0 ? { kind: 'diff', input: codeJob(run, context) } : null;
  if (!run.delivery) return null;
  const input = { ...anyJob(run, context), target: targetOf(run), delivery: run.delivery };
  return request.kind === 'confirm'
    ? {
        kind: 'confirm',
        input: { ...input, issue_url: run.origin?.issue ? null : issueUrlOf(run), tested: request.tested },
      }
    : { kind: 'cleanup', input: { ...input, force: request.force, revised: run.pull_request !== null } };
}
