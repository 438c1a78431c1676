import {
  addUsage,
  type CloudEvent,
  type EventData,
  fromCloudEvent,
  type JobKind,
  NO_USAGE,
  PULL_REQUEST_CHECK,
  type RunEvent,
  shortSha,
  type TraceRecord,
} from '@slipway/contracts';
import type { Line } from '../output';
import { childLines, lifecycleLines } from './lifecycle-lines';
import { evidenceLines } from './evidence-lines';
import { agentsLine, shorten, costOf, line, settingsIn } from './format';
import { workLines } from './work-lines';

const CHECKS: readonly JobKind[] = ['verify', 'review', 'criteria'];

/** The lines of an event that need nothing from earlier ones. */
function plainLines(event: RunEvent): Line[] {
  return [...lifecycleLines(event), ...workLines(event), ...evidenceLines(event)];
}

/** Turns a run's events into lines. It needs all of them, in order, to know the cost so far. */
export class Progress {
  /** The line that names the run's agents, once an event has told of them. */
  agents = '';
  /** Shared with the run's children, since one budget covers them all. */
  private readonly spent = { cost: NO_USAGE };
  private readonly passedGates = new Map<string, Set<string>>();
  private readonly tasks = new Map<string, { done: boolean }>();
  private round = { number: 0, commit: '' };
  private isChild = false;
  private isParent = false;
  private delivers = true;
  private takenUp: string | undefined;

  /** For a child of this run, which names its agents only if they are others. */
  ofChild(): Progress {
    return Object.assign(new Progress(), { agents: this.agents, isChild: true, spent: this.spent });
  }

  /** An event that this version does not know has no lines. */
  linesOf(cloudEvent: CloudEvent): Line[] {
    const event = fromCloudEvent(cloudEvent);
    return event ? this.lines(event) : [];
  }

  lines(event: RunEvent): Line[] {
    const { name, data } = event;
    if (name === 'child.started') this.isParent = true;
    // Each child names its own base.
    if (name === 'run.targeted' && this.isParent) return [];
    if (name === 'run.created') this.delivers = data.workflow.steps.includes('deliver');
    if (name === 'run.targeted' && !this.delivers)
      return [line(`From ${data.base_branch ?? 'commit'} at ${shortSha(data.base)}`)];
    if (name === 'run.inspected') this.takenUp = data.taken_up?.commit.sha;
    if (name === 'run.inspected' && this.delivers && !data.taken_up) return pullRequestLines(data);
    if (name === 'commit.created' && data.commit.sha === this.takenUp) return [];
    if ('usage' in data) this.spent.cost = addUsage(this.spent.cost, data.usage);
    if (name === 'gate.passed')
      this.passedGates.set(data.job_id, (this.passedGates.get(data.job_id) ?? new Set<string>()).add(data.gate));
    if (name === 'gate.failed') this.passedGates.get(data.job_id)?.delete(data.gate);
    if (name === 'run.resumed') this.round.commit = '';
    if (name === 'job.queued' && CHECKS.includes(data.kind) && data.at) return this.roundLines(data.at.sha);
    if (name === 'plan.created') {
      this.tasks.clear();
      for (const { id, done } of data.plan.tasks) this.tasks.set(id, { done });
    }
    if (name === 'task.reopened') this.tasks.set(data.task_id, { done: false });
    if (name === 'task.completed') return [this.taskLine(data)];
    if (name === 'job.completed') return this.jobLines(data);
    if ((name === 'run.created' || name === 'run.resumed') && agentsLine(settingsIn(data)) !== this.agents) {
      this.agents = agentsLine(settingsIn(data));
      return [...plainLines(event), line(this.agents)];
    }
    return [...plainLines(event), ...(this.isChild ? childLines(event) : [])];
  }

  /** One line for all the jobs that judge a commit. */
  private roundLines(commit: string): Line[] {
    if (commit === this.round.commit) return [];
    this.round = { number: this.round.number + 1, commit };
    return [line(`Round ${this.round.number}: checking ${shortSha(commit)}`, 'strong')];
  }

  private taskLine({ task_id, title, commit }: EventData<'task.completed'>): Line {
    this.tasks.set(task_id, { done: true });
    const done = [...this.tasks.values()].filter((task) => task.done).length;
    const share = this.tasks.size > 1 ? ` (${done} of ${this.tasks.size})` : '';
    return line(`Task ${shorten(task_id)} done${share}, at ${shortSha(commit.sha)}: ${shorten(title)}`, 'good');
  }

  private jobLines({ job_id, label, usage }: EventData<'job.completed'>): Line[] {
    const gates = [...(this.passedGates.get(job_id) ?? [])];
    const facts = [
      ...(gates.length > 0 ? [`gates passed: ${gates.join(', ')}`] : []),
      ...(usage.tokens > 0 || usage.usd > 0 ? [`cost so far ${costOf(this.spent.cost)}`] : []),
    ];
    return facts.length > 0 ? [line(`${shorten(label)}: ${facts.join('; ')}`, 'quiet')] : [];
  }
}

/** Prompts, envelopes and output are left to `slipway logs`. */
export function traceLines({ kind, label, text }: TraceRecord): Line[] {
  if (kind === 'warning') return [line(`${shorten(label)}: warning: ${shorten(text, 600)}`, 'warning')];
  return kind === 'log' || kind === 'tool' ? [line(`${shorten(label)}: ${shorten(text, 160)}`, 'quiet')] : [];
}

/** Where the pull request goes, or why there is none. If that calls for a warning, the worker has given it. */
function pullRequestLines({ forge_checks = [] }: EventData<'run.inspected'>): Line[] {
  return forge_checks.flatMap(({ item, ok, note }) =>
    ok && item === PULL_REQUEST_CHECK ? [line(shorten(note, 600))] : [],
  );
}
