// Events of jobs: which are open, what they cost, and what set them back.
import { addUsage, NO_USAGE, type Usage } from '@slipway/contracts';
import type { OpenJob, Run, Setback } from '../run';
import { NO_SETBACK } from '../setbacks';
import { known } from '../view';
import { nothing, type Changes, type Named } from './changes';

type Revise = (setback: Setback, job: OpenJob) => Setback | null;

function closed(run: Run, { job_id, usage = NO_USAGE }: { job_id: string; usage?: Usage }, revise: Revise): Partial<Run> {
  const job = known(
    run.jobs.find(({ id }) => id === job_id),
    `job ${job_id}`,
  );
  const { [job.key]: before = NO_SETBACK, ...others } = run.setbacks;
  const after = revise(before, job);
  return {
    jobs: run.jobs.filter((other) => other !== job),
    cost: addUsage(run.cost, usage),
    setbacks: after ? { ...others, [job.key]: after } : others,
  };
}

export const jobChanges: Changes<Named<'job' | 'gate'>> = {
  'job.queued': (run, { job_id, kind, key, label, at }) => {
    const setback = run.setbacks[key];
    const { own_heads } = run.publishing;
    return {
      jobs: [...run.jobs, { id: job_id, kind, key, label, at }],
      setbacks: setback ? { ...run.setbacks, [key]: { ...setback, not_before: null } } : run.setbacks,
      // It counts from now on, since a worker can push and die before it says so.
      ...(kind === 'publish' && at && { publishing: { ...run.publishing, own_heads: [...new Set([...own_heads, at.sha])] } }),
    };
  },
  'job.completed': (run, data) => closed(run, data, () => null),
  'job.cancelled': (run, data) => closed(run, data, () => null),
  'job.failed': (run, { cause, message, retry_at, ...data }) =>
    closed(run, data, (setback) => {
      const agentFailed = cause === 'agent' || cause === 'timeout';
      return {
        agent_failures: setback.agent_failures + Number(agentFailed),
        outages: setback.outages + Number(cause === 'transient'),
        failure: { cause, message },
        not_before: retry_at,
        // After an agent's failure the next try gets a clean workspace.
        parked: agentFailed || cause === 'lost_work' ? null : setback.parked,
      };
    }),
  'job.parked': (run, { resume_at, carry, ...data }) =>
    closed(run, data, (setback, { at }) => ({ ...setback, not_before: resume_at, parked: { carry, at } })),
  'gate.passed': nothing,
  'gate.failed': nothing,
};
