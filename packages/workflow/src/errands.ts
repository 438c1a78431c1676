import type { Job } from '@slipway/contracts';
import { anyJob, codeJob } from './job-inputs';
import type { Run } from './run';
import { issueUrlOf, targetOf } from './view';

export type Errand = { kind: 'confirm' } | { kind: 'diff' } | { kind: 'cleanup'; force: boolean };

/** The job for something that is asked about a run and changes nothing in it. Null if the run has nothing to ask about. */
export function errand(run: Run, id: string, asked: Errand): Job | null {
  const named = { id, label: asked.kind };
  if (asked.kind === 'diff')
    return run.checkpoints.length > 0 ? { kind: 'diff', input: codeJob(run, { ...named, at: null }) } : null;
  if (!run.delivery) return null;
  const input = { ...anyJob(run, named), target: targetOf(run), delivery: run.delivery };
  return asked.kind === 'confirm'
    ? { kind: 'confirm', input: { ...input, issue_url: issueUrlOf(run) } }
    : { kind: 'cleanup', input: { ...input, force: asked.force } };
}
