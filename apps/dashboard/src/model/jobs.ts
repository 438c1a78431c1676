// A run's jobs and their lanes, from its events.
import {
  addUsage,
  type Carry,
  type GateReport,
  JOBS,
  type JobKind,
  NO_USAGE,
  type RunEvent,
  type Usage,
} from '@slipway/contracts';
import type { Mark } from './words';

export interface JobView {
  id: string;
  label: string;
  kind: JobKind;
  /** Of its task, if it codes one. */
  title: string | null;
  /** When it was queued. */
  start: number;
  end: number | null;
  outcome: Mark;
  message: string | null;
  usage: Usage | null;
  gates: GateReport[];
}

export interface Lane {
  name: string;
  jobs: JobView[];
}

const OUTCOMES = {
  'job.completed': { label: 'Done', tone: 'good' },
  'job.failed': { label: 'Failed', tone: 'bad' },
  'job.parked': { label: 'Rate limited', tone: 'warning' },
  'job.cancelled': { label: 'Cancelled', tone: 'quiet' },
} as const;

/** Null for a rate limit. */
function whyParked({ share_spent, question, outage, needs_person }: Carry): Mark | null {
  if (question) return { label: 'Asked a question', tone: 'warning' };
  if (outage || needs_person) return { label: 'Stopped by its provider', tone: 'warning' };
  return share_spent ? { label: 'Out of budget', tone: 'warning' } : null;
}

/** What a completed job found, such as failing tests. That matters more to a reader than that the job completed. */
function outcomeOf({ name, data }: RunEvent): Mark | null {
  if (name === 'verification.completed')
    return data.passed ? { label: 'Passed', tone: 'good' } : { label: 'Failed', tone: 'bad' };
  if (name === 'base.tested' && data.commands.some(({ result }) => result === 'failed'))
    return { label: 'Fails at the base', tone: 'warning' };
  if (name === 'review.reported' || name === 'plan.reviewed')
    return data.verdict === 'APPROVED'
      ? { label: 'Approved', tone: 'good' }
      : { label: 'Wants changes', tone: 'warning' };
  if (name === 'criteria.checked' && data.results.some(({ result }) => result === 'FAIL'))
    return { label: 'Not met', tone: 'warning' };
  if (name === 'step.completed' && data.envelope.status === 'fail') return { label: 'Failed', tone: 'bad' };
  return name === 'fix.stalled' ? { label: 'Changed nothing', tone: 'warning' } : null;
}

export function jobsOf(events: readonly RunEvent[]): JobView[] {
  const jobs = new Map<string, JobView>();
  const titles = new Map<string, string>();
  // What a job found is recorded directly after its end.
  let reporting: JobView | undefined;
  for (const event of events) {
    const { name, data } = event;
    const time = Date.parse(event.time);
    const job = 'job_id' in data ? jobs.get(data.job_id) : undefined;
    if (job && 'usage' in data) job.usage = addUsage(job.usage ?? NO_USAGE, data.usage);
    if (name === 'task.started') {
      titles.set(`task ${data.task_id}`, data.title);
    } else if (name === 'job.queued') {
      const open = { end: null, outcome: { label: 'Open', tone: 'busy' }, message: null, usage: null } as const;
      jobs.set(data.job_id, {
        ...open,
        id: data.job_id,
        label: data.label,
        kind: data.kind,
        title: null,
        start: time,
        gates: [],
      });
    } else if (job && (name === 'gate.passed' || name === 'gate.failed')) {
      job.gates.push(data);
    } else if (
      job &&
      (name === 'job.completed' || name === 'job.failed' || name === 'job.parked' || name === 'job.cancelled')
    ) {
      job.end = time;
      job.outcome = ('carry' in data && whyParked(data.carry)) || OUTCOMES[name];
      job.message = 'message' in data ? data.message : null;
      if ('carry' in data) job.message = data.carry.needs_person ?? null;
      reporting = name === 'job.completed' ? job : undefined;
    } else if (reporting) {
      reporting.outcome = outcomeOf(event) ?? reporting.outcome;
    }
  }
  return [...jobs.values()].map((job) => ({ ...job, title: titles.get(job.label) ?? null }));
}

export const isGitWork = ({ kind }: JobView): boolean => JOBS[kind].queue === 'delivery';

/** A lane for each agent and for verification, in order of appearance, and last one for Slipway's own git work. */
export function lanesOf(jobs: readonly JobView[]): Lane[] {
  const lanes = new Map<string, JobView[]>();
  for (const job of jobs.filter((one) => !isGitWork(one))) lanes.set(job.label, [...(lanes.get(job.label) ?? []), job]);
  const own = jobs.filter(isGitWork);
  return [
    ...[...lanes].map(([name, list]) => ({ name, jobs: list })),
    ...(own.length > 0 ? [{ name: 'git and delivery', jobs: own }] : []),
  ];
}
