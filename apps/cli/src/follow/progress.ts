import { addUsage, type EventData, NO_USAGE, type RunEvent, shortSha, type TraceRecord } from '@slipway/contracts';
import type { Line } from '../output';
import { childLines, courseLines } from './course-lines';
import { evidenceLines } from './evidence-lines';
import { agentsLine, brief, costOf, line } from './words';
import { workLines } from './work-lines';

/** The lines of an event that need nothing from earlier ones. */
function plainLines(event: RunEvent): Line[] {
  return [...courseLines(event), ...workLines(event), ...evidenceLines(event)];
}

/** Turns a run's events into lines. It needs all of them, in order, to know the cost so far. */
export class Progress {
  /** The line that names the run's agents, once an event has told of them. */
  agents = '';
  private cost = NO_USAGE;
  private readonly passedGates = new Map<string, Set<string>>();
  private isChild = false;
  private isParent = false;
  private delivers = true;
  private takenUp: string | undefined;

  /** For a child of this run, which names its agents only if they are others. */
  ofChild(): Progress {
    return Object.assign(new Progress(), { agents: this.agents, isChild: true });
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
    if (name === 'commit.created' && data.commit.sha === this.takenUp) return [];
    if ('usage' in data) this.cost = addUsage(this.cost, data.usage);
    if (name === 'gate.passed')
      this.passedGates.set(data.job_id, (this.passedGates.get(data.job_id) ?? new Set<string>()).add(data.gate));
    if (name === 'gate.failed') this.passedGates.get(data.job_id)?.delete(data.gate);
    if (name === 'job.completed') return this.jobLines(data);
    if ('settings' in data && agentsLine(data.settings) !== this.agents) {
      this.agents = agentsLine(data.settings);
      return [...plainLines(event), line(this.agents)];
    }
    return [...plainLines(event), ...(this.isChild ? childLines(event) : [])];
  }

  private jobLines({ job_id, label, usage }: EventData<'job.completed'>): Line[] {
    const gates = [...(this.passedGates.get(job_id) ?? [])];
    const facts = [
      ...(gates.length > 0 ? [`passed ${gates.join(', ')}`] : []),
      ...(usage.tokens > 0 || usage.usd > 0 ? [`so far ${costOf(this.cost)}`] : []),
    ];
    return facts.length > 0 ? [line(`${brief(label)}: done; ${facts.join('; ')}`, 'quiet')] : [];
  }
}

/** Prompts, envelopes and output are left to `slipway logs`. */
export function traceLines({ kind, label, text }: TraceRecord): Line[] {
  if (kind === 'warning') return [line(`${brief(label)}: warning: ${brief(text, 600)}`, 'warning')];
  return kind === 'log' || kind === 'tool' ? [line(`${brief(label)}: ${brief(text, 160)}`, 'quiet')] : [];
}
