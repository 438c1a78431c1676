// Events of jobs: which are open, what they cost, and what set them back.
import { addUsage, NO_USAGE, subtractUsage, type Usage } from '@slipway/contracts';
import type { OpenJob, Run, Setback } from '../run';
import { NO_SETBACK } from '../setbacks';
import { known } from '../view';
import { nothing, type Changes, type Named } from './changes';

type Revise = (setback: Setback, job: OpenJob) => Setback | null;

interface Spending {
  usage?: Usage;
  attempt?: string | undefined;
}

function charged({ cost, billed }: Run, { usage = NO_USAGE, attempt }: Spending): Pick<Run, 'cost' | 'billed'> {
  return {
    cost: addUsage(cost, usage),
    billed: attempt === undefined ? billed : { ...billed, [attempt]: addUsage(billed[attempt] ?? NO_USAGE, usage) },
  };
}

function closed(run: Run, { job_id, ...spending }: Spending & { job_id: string }, revise: Revise): Partial<Run> {
  const job = known(
    run.jobs.find(({ id }) => id === job_id),
    `job ${job_id}`,
  );
  const { [job.key]: before = NO_SETBACK, ...others } = run.setbacks;
  const after = revise(before, job);
  return {
    jobs: run.jobs.filter((other) => other !== job),
    ...charged(run, spending),
    setbacks: after ? { ...others, [job.key]: after } : others,
  };
}

export const jobChanges: Changes<Named<'job' | 'gate'>> = {
  'job.queued': (run, { job_id, kind, key, label, at, reserved }) => {
    const setback = run.setbacks[key];
    const { own_heads } = run.publishing;
    return {
      jobs: [...run.jobs, { id: job_id, kind, key, label, at, ...(reserved && { reserved }) }],
      setbacks: setback ? { ...run.setbacks, [key]: { ...setback, not_before: null } } : run.setbacks,
      // It counts from now on, since a worker can push and die before it says so.
      ...(kind === 'publish' &&
        at && { publishing: { ...run.publishing, own_heads: [...new Set([...own_heads, at.sha])] } }),
    };
  },
  'job.completed': (run, data) => closed(run, data, () => null),
  // A job that is withdrawn has not used the parked work that it was given.
  'job.cancelled': (run, data) =>
    closed(run, data, (setback) => (data.withdrawn && setback !== NO_SETBACK ? setback : null)),
  'job.spent': (run, { job_id, usage, attempt }) => ({
    ...charged(run, { usage, attempt }),
    jobs: run.jobs.map((job) =>
      job.id === job_id && job.reserved ? { ...job, reserved: subtractUsage(job.reserved, usage) } : job,
    ),
  }),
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
