import {
  addUsage,
  count,
  type EventData,
  type JobKind,
  NO_USAGE,
  type Routing,
  type RunEvent,
  shortSha,
  type TraceRecord,
} from '@slipway/contracts';
import type { Line, Tone } from '../output';
import { agentsLine, brief, clockTime, costOf, findingLine, taskLines } from './words';

const MAX_CHECKS = 10;
const OUTPUT_LINES = 12;

/** Jobs that take long enough to be worth a line when they are queued. A task has a line of its own. */
const ANNOUNCED: readonly JobKind[] = ['plan', 'review-plan', 'fix', 'resolve', 'verify', 'review', 'criteria', 'adjudicate'];

const NEW_COMMIT: Record<EventData<'commit.created'>['cause'], string> = {
  fix: 'Fix committed',
  archive: 'Delta spec archived',
  rebase: 'Rebased onto the moved base',
  merge: "Other people's commits taken in",
  conflict: 'Conflict resolved',
  person: 'Your commit taken',
};

const SIGNALS: Record<Routing['signal'], string> = {
  flags: 'each was given',
  master_plan: 'the master plan lists them',
  plan_paths: "the plan's paths lead to them",
};

const line = (text: string, tone: Tone = 'plain'): Line => ({ tone, text });

function routingLine({ signal, repos }: Routing): Line {
  const names = repos.map(({ repo }) => brief(repo.name, 80)).join(', ');
  return line(`One change in ${repos.length} repositories, as ${SIGNALS[signal]}: ${names}`, 'strong');
}

function gateLines({ label, gate, checks }: EventData<'gate.failed'>): Line[] {
  const failed = checks.filter((check) => !check.ok);
  return [
    line(`${brief(label)}: gate ${gate} failed`, 'warning'),
    ...failed.slice(0, MAX_CHECKS).map(({ item, note }) => line(`  ${brief(item)}: ${brief(note)}`)),
    ...(failed.length > MAX_CHECKS ? [line(`  and ${failed.length - MAX_CHECKS} more`)] : []),
  ];
}

function verificationLines({ commit, passed, commands, findings }: EventData<'verification.completed'>): Line[] {
  return [
    line(`Verification ${passed ? 'passed' : 'failed'} on ${shortSha(commit)}`, passed ? 'good' : 'bad'),
    ...commands.flatMap(({ command, result, summary, output, fails_at_base }) => [
      line(
        `  ${brief(command)}: ${result}${summary && ` (${brief(summary)})`}${fails_at_base ? '; it fails on the base too' : ''}`,
      ),
      ...(result === 'failed' ? output.split('\n') : [])
        .filter((text) => text.trim() !== '')
        .slice(-OUTPUT_LINES)
        .map((text) => line(`    | ${brief(text)}`, 'quiet')),
    ]),
    ...findings.map((finding) => line(`  ${findingLine(finding)}`)),
  ];
}

function judgmentLine({ judgment, title, upheld }: EventData<'finding.judged'>): Line {
  const { finding_id, valid, ground, reason } = judgment;
  const ruling = !upheld ? `dismissed (${ground})` : valid ? 'upheld' : 'upheld, since only you can change the scope';
  return line(`Finding ${brief(finding_id)} ${ruling}: ${brief(title)}. ${brief(reason)}`, upheld ? 'warning' : 'plain');
}

function deliveryLines({ branch, commit, pull_request, pushed, worktree }: EventData<'delivery.completed'>): Line[] {
  const where = pull_request ? `: ${pull_request.url}` : pushed ? ', and pushed it' : '';
  return [
    line(`Delivered ${shortSha(commit)} on ${branch}${where}`, 'good'),
    ...(worktree ? [line(`  Worktree: ${worktree}`)] : []),
  ];
}

/** The lines of an event that needs nothing from earlier ones. A stop has none: the run's ending tells of it. */
function plainLines({ name, data }: RunEvent): Line[] {
  switch (name) {
    case 'run.created':
      return data.routing ? [routingLine(data.routing)] : [];
    case 'child.linked':
      return [line(`The pull request of ${brief(data.name)} links the others`, 'quiet')];
    case 'run.targeted':
      return [line(`Branch ${data.branch}, from ${data.base_branch ?? 'commit'} at ${shortSha(data.base)}`)];
    case 'run.resumed':
      return [line('Resumed')];
    case 'question.answered':
      return [line(`Question ${data.question}: ${brief(data.choice)}${data.by_default ? ' (the default)' : ''}`)];
    case 'risk.noted':
      return [line(`Risk: ${brief(data.risk)}`, 'warning')];
    case 'scope.changed':
      if (data.child !== undefined) return [line(`${brief(data.child)} is left out by ${brief(data.by)}`, 'warning')];
      return [line(`Finding ${brief(data.finding_id)} waived by ${brief(data.by)}`)];
    case 'job.queued':
      return ANNOUNCED.includes(data.kind) ? [line(`${brief(data.label)}: queued`, 'quiet')] : [];
    case 'job.failed': {
      const retry = data.retry_at === null ? '' : ` (trying again at ${clockTime(data.retry_at)})`;
      return [line(`${brief(data.label)}: failed: ${brief(data.message, 600)}${retry}`, 'bad')];
    }
    case 'job.parked':
      return [line(`${brief(data.label)}: rate limited; it goes on by itself at ${data.resume_at}`, 'warning')];
    case 'gate.failed':
      return gateLines(data);
    case 'plan.created': {
      // An instruction is a plan of one task, which has its own line.
      if (data.source === 'input' && data.plan.tasks.length === 1) return [];
      const heading = line(`Plan: ${brief(data.plan.title)} (${count(data.plan.tasks.length, 'task')})`, 'strong');
      return [heading, ...taskLines(data.plan).map((text) => line(text))];
    }
    case 'plan.reviewed':
      return [line(`Plan review: ${data.verdict}`, data.verdict === 'APPROVED' ? 'good' : 'warning')];
    case 'plan.approved':
      return [line('Plan approved', 'good')];
    case 'plan.rejected':
      return [line('Plan sent back', 'warning'), ...data.reasons.map((reason) => line(`  ${brief(reason)}`))];
    case 'task.started':
      return [line(`Task ${brief(data.task_id)} started: ${brief(data.title)}`, 'strong')];
    case 'task.conflicted':
      return [line(`Task ${brief(data.task_id)} conflicts with another in ${brief(data.files.join(', '))}`, 'warning')];
    case 'task.completed':
      return [line(`Task ${brief(data.task_id)} done, at ${shortSha(data.commit.sha)}`, 'good')];
    case 'commit.created':
      return [
        line(
          `${NEW_COMMIT[data.cause]}, at ${shortSha(data.commit.sha)}${data.work?.summary ? `: ${brief(data.work.summary)}` : ''}`,
        ),
      ];
    case 'commit.declined':
      return [
        line(`${shortSha(data.commit)} changes nothing in the run's work, so its findings stand; did you commit?`, 'warning'),
      ];
    case 'task.reopened':
      return [line(`Task ${brief(data.task_id)} is done again, as your commit holds none of its work`, 'warning')];
    case 'commit.lost':
      return [line(`Commit ${shortSha(data.commit)} is no longer stored; its work is done again`, 'warning')];
    case 'verification.completed':
      return verificationLines(data);
    case 'criteria.checked':
      return data.results.map(({ id, result, evidence }) =>
        line(`Criterion ${brief(id)}: ${result} (${brief(evidence)})`, result === 'PASS' ? 'plain' : 'warning'),
      );
    case 'review.completed':
      return [
        line(`Review of ${shortSha(data.commit)}: ${data.verdict}`, data.verdict === 'APPROVED' ? 'good' : 'warning'),
        ...data.findings.map((finding) => line(`  ${findingLine(finding)}`)),
      ];
    case 'review.repeated':
      return [line('No finding stands, so a fresh review reads the change')];
    case 'review.carried':
      return [
        line(`The patch is unchanged, so the approval of ${shortSha(data.approved_commit)} holds for ${shortSha(data.commit)}`),
      ];
    case 'finding.judged':
      return [judgmentLine(data)];
    case 'delivery.conflicted':
      return [line(`The change conflicts with newer commits in ${brief(data.files.join(', '))}`, 'warning')];
    case 'delivery.overtaken':
      return [line(`Somebody else pushed ${shortSha(data.head)} to the branch; taking it in`, 'warning')];
    case 'delivery.completed':
      return deliveryLines(data);
    default:
      return [];
  }
}

/** A child's stop is news at once, since its parent goes on. */
function childLines({ name, data }: RunEvent): Line[] {
  if (name === 'run.transitioned' && data.to === 'ready') return [line('Ready; it is published when all are', 'good')];
  if (name === 'run.blocked' || name === 'run.failed') return [line(`Stopped: ${brief(data.reason, 600)}`, 'bad')];
  return name === 'run.waiting' ? [line(`Has a question: ${brief(data.question.text, 600)}`, 'warning')] : [];
}

/** Turns a run's events into lines. It needs all of them, in order, to know the cost so far. */
export class Progress {
  /** The line that names the run's agents, once an event has told of them. */
  agents = '';
  private cost = NO_USAGE;
  private readonly passedGates = new Map<string, Set<string>>();
  private isChild = false;
  private isParent = false;

  /** For a child of this run, which names its agents only if they are others. */
  ofChild(): Progress {
    return Object.assign(new Progress(), { agents: this.agents, isChild: true });
  }

  lines(event: RunEvent): Line[] {
    const { name, data } = event;
    if (name === 'child.started') this.isParent = true;
    // Each child names its own base.
    if (name === 'run.targeted' && this.isParent) return [];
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
