// What events do to the state that every run has. Each kind's own `evolve` begins with this.
import {
  addUsage,
  budgeted,
  jobKey,
  NO_USAGE,
  subtractUsage,
  type FactData,
  type Question,
  type RunFact,
  type Usage,
} from '@slipway/contracts';
import { withAnswer } from './agent-questions';
import { changesFrom, type EventsOf, type Reducers } from './fact';
import { NO_SETBACK, required, type BaseRun, type OpenJob, type Setback } from './state';

interface Spending {
  usage?: Usage;
  attempt?: string | undefined;
}

function charge({ cost, billed }: BaseRun, { usage = NO_USAGE, attempt }: Spending): Pick<BaseRun, 'cost' | 'billed'> {
  return {
    cost: addUsage(cost, usage),
    billed: attempt === undefined ? billed : { ...billed, [attempt]: addUsage(billed[attempt] ?? NO_USAGE, usage) },
  };
}

/** `nextSetback` gives what is remembered for the next job with the same purpose, or null for nothing. */
function closeJob(
  run: BaseRun,
  ending: Spending & { job_id: string },
  nextSetback: (setback: Setback, job: OpenJob) => Setback | null,
): Partial<BaseRun> {
  const job = required(
    run.jobs.find(({ id }) => id === ending.job_id),
    `job ${ending.job_id}`,
  );
  const key = jobKey(job.purpose);
  const { [key]: before = NO_SETBACK, ...others } = run.setbacks;
  const after = nextSetback(before, job);
  return {
    jobs: run.jobs.filter((other) => other !== job),
    ...charge(run, ending),
    setbacks: after ? { ...others, [key]: after } : others,
  };
}

const JOB_REDUCERS: Reducers<BaseRun, EventsOf<'job'> | 'commit.lost'> = {
  'job.queued': (run, { job_id, kind, purpose, key, label, at, reserved, agent }) => {
    const setback = run.setbacks[key];
    return {
      jobs: [
        ...run.jobs,
        { id: job_id, kind, purpose, label, at, ...(reserved && { reserved }), ...(agent && { agent }) },
      ],
      setbacks: setback ? { ...run.setbacks, [key]: { ...setback, not_before: null } } : run.setbacks,
    };
  },
  'job.completed': (run, data) => closeJob(run, data, () => null),
  // No worker began a withdrawn job, so the parked work that it was given is kept for the next one.
  'job.cancelled': (run, data) =>
    closeJob(run, data, (setback) => (data.withdrawn && setback !== NO_SETBACK ? setback : null)),
  'job.spent': (run, { job_id, usage, attempt }) => ({
    ...charge(run, { usage, attempt }),
    jobs: run.jobs.map((job) =>
      job.id === job_id && job.reserved ? { ...job, reserved: subtractUsage(job.reserved, budgeted(usage)) } : job,
    ),
  }),
  'job.failed': (run, { cause, message, retry_at, ...data }) =>
    closeJob(run, data, (setback) => {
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
    closeJob(run, data, (setback, { at }) => ({
      ...setback,
      failure: carry.needs_person ? { cause: 'needs_person', message: carry.needs_person } : setback.failure,
      not_before: resume_at,
      parked: { carry, at },
    })),
  'commit.lost': (run) => ({ lost_commits: run.lost_commits + 1 }),
};

function stopped(_run: BaseRun, data: FactData<'run.blocked'> & { question?: Question }): Partial<BaseRun> {
  const { reason, summary, question = null } = data;
  return { stop: { reason, next_action: required(summary.next_action, 'next action'), question }, pausing: null };
}

type LifecycleEvent =
  Exclude<EventsOf<'run'>, 'run.created' | 'run.inspected' | 'run.targeted' | 'run.directed'> | 'question.answered';

const LIFECYCLE_REDUCERS: Reducers<BaseRun, LifecycleEvent> = {
  'run.transitioned': (_run, { to }) => ({ state: to }),
  'run.waiting': stopped,
  'run.blocked': stopped,
  'run.failed': stopped,
  'run.cancelled': stopped,
  'run.completed': () => ({ stop: null, pausing: null }),
  'run.followed': (run) => ({ options: { ...run.options, follow: true } }),
  'run.pausing': (_run, { by }) => ({ pausing: by }),
  'question.answered': (run, answered) => ({ stop: null, ...withAnswer(run, answered) }),
  'run.reconfigured': (run, { chosen, verify, tolerate_failing, ...flags }) => {
    // With other flags, the step that asked a question may be able to decide it.
    const flagsChanged = flags.autonomous !== run.options.autonomous || flags.skip_gates !== run.options.skip_gates;
    const agent = chosen && { agent: chosen.agent, model: chosen.model };
    return {
      options: {
        ...run.options,
        ...flags,
        ...agent,
        ...(verify && { verify }),
        ...(tolerate_failing && { tolerate_failing }),
      },
      stop: flagsChanged && run.stop?.question ? null : run.stop,
    };
  },
  'run.resumed': (run, { settings, budget_usd, note }) => {
    const parked = Object.entries(run.setbacks).filter(([, setback]) => setback.parked);
    return {
      stop: null,
      pausing: null,
      settings,
      budget_usd: budget_usd ?? run.budget_usd,
      notes: note === null ? run.notes : [...run.notes, note],
      setbacks: Object.fromEntries(parked.map(([key, setback]) => [key, { ...NO_SETBACK, parked: setback.parked }])),
      lost_commits: 0,
    };
  },
};

const REDUCERS = { ...JOB_REDUCERS, ...LIFECYCLE_REDUCERS };

export function baseChanges(run: BaseRun, event: RunFact): Partial<BaseRun> {
  return { ...changesFrom(REDUCERS, run, event), sequence: event.sequence };
}
