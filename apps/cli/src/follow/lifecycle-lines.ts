import { count, type EventData, type JobKind, type Routing, type RunEvent, shortSha } from '@slipway/contracts';
import type { Line } from '../output';
import { shorten, clockTime, line } from './format';

/**
 * Jobs that take long enough to be worth a line when they are queued. A task and a round of checks have lines of their
 * own.
 */
const ANNOUNCED: readonly JobKind[] = [
  'plan',
  'review-plan',
  'fix',
  'resolve',
  'adjudicate',
  'read-step',
  'write-step',
  'run-step',
];

const SIGNALS: Record<Routing['signal'], string> = {
  flags: 'each was given',
  master_plan: 'the master plan lists them',
  plan_paths: "the plan's paths lead to them",
};

function routingLine({ signal, repos }: Routing): Line {
  const names = repos.map(({ repo }) => shorten(repo.name, 80)).join(', ');
  return line(`One change in ${repos.length} repositories, as ${SIGNALS[signal]}: ${names}`, 'strong');
}

function deliveryLines({ branch, commit, pull_request, pushed, worktree }: EventData<'delivery.completed'>): Line[] {
  const where = pull_request ? `: ${pull_request.url}` : pushed ? ', and pushed it' : '';
  return [
    line(`Delivered ${shortSha(commit)} on ${branch}${where}`, 'good'),
    ...(worktree ? [line(`  Worktree: ${worktree}`)] : []),
  ];
}

function takingUpLines({ taken_up, pull }: EventData<'run.inspected'>): Line[] {
  if (!taken_up) return [];
  const { comments = [], checks = [], behind } = pull ?? {};
  return [
    line(`Taking up ${shorten(taken_up.branch)} at ${shortSha(taken_up.commit.sha)}`),
    ...(comments.length > 0 ? [line(`  ${count(comments.length, 'comment')} to answer`)] : []),
    ...checks.map(({ name }) => line(`  Failed check: ${shorten(name)}`)),
    ...(behind?.conflicts ? [line(`  It conflicts with its base, at ${shortSha(behind.commit)}`, 'warning')] : []),
  ];
}

function whyParked({ carry, resume_at }: EventData<'job.parked'>): string {
  if (carry.question) return `stopped to ask: ${shorten(carry.question.text, 600)}`;
  if (carry.needs_person) return 'stopped by its provider; its work is kept';
  if (carry.outage) return 'its provider stopped answering; its work is kept for the next try';
  if (carry.share_spent) return 'its share of the budget is spent; its work is kept';
  return `rate limited; it goes on by itself at ${resume_at}`;
}

/**
 * Lines for a run's start, its jobs, people's steering and its delivery. A stop has no line here, because `conclude`
 * reports it.
 */
export function lifecycleLines({ name, data }: RunEvent): Line[] {
  switch (name) {
    case 'run.created':
      return data.routing ? [routingLine(data.routing)] : [];
    case 'child.linked':
      return [line(`The pull request of ${shorten(data.name)} links the others`, 'quiet')];
    case 'run.targeted':
      return [line(`Branch ${data.branch}, from ${data.base_branch ?? 'commit'} at ${shortSha(data.base)}`)];
    case 'run.inspected':
      return takingUpLines(data);
    case 'folder.moved':
      return [line(`${data.from} → ${data.to}${data.reason && `: ${shorten(data.reason)}`}`, 'strong')];
    case 'queue.revised':
      return [line(`The queue was read again: ${count(data.features.length, 'feature')}`)];
    case 'run.resumed':
      return [line('Resumed')];
    case 'run.pausing':
      return [line(`${shorten(data.by)} asked for a pause, which waits for the push under way`, 'warning')];
    case 'question.answered': {
      const question = data.job === undefined ? `Question ${data.question}` : "The agent's question";
      return [line(`${question}: ${shorten(data.choice)}${data.by_default ? ' (the default)' : ''}`)];
    }
    case 'risk.noted':
      return [line(`Risk: ${shorten(data.risk)}`, 'warning')];
    case 'scope.changed':
      if (data.child !== undefined)
        return [line(`${shorten(data.child)} is left out by ${shorten(data.by)}`, 'warning')];
      return [line(`Finding ${shorten(data.finding_id)} waived by ${shorten(data.by)}`)];
    case 'job.queued':
      return ANNOUNCED.includes(data.kind) ? [line(`${shorten(data.label)}: queued`, 'quiet')] : [];
    case 'job.failed': {
      const retry = data.retry_at === null ? '' : ` (trying again at ${clockTime(data.retry_at)})`;
      return [line(`${shorten(data.label)}: failed: ${shorten(data.message, 600)}${retry}`, 'bad')];
    }
    case 'job.parked':
      return [line(`${shorten(data.label)}: ${whyParked(data)}`, 'warning')];
    case 'delivery.conflicted':
      return [line(`The change conflicts with newer commits in ${shorten(data.files.join(', '))}`, 'warning')];
    case 'delivery.overtaken':
      return [line(`Somebody else pushed ${shortSha(data.head)} to the branch; taking it in`, 'warning')];
    case 'delivery.abandoned':
      return [line(`The revision is not pushed: ${shorten(data.reason, 600)}`, 'warning')];
    case 'check.posted':
      return [line(`The forge shows ${shortSha(data.commit)} as ${data.passed ? 'passed' : 'failed'}`)];
    case 'delivery.completed':
      return deliveryLines(data);
    default:
      return [];
  }
}

/** A child's stop is shown at once, because its parent goes on and `conclude` comes much later. */
export function childLines({ name, data }: RunEvent): Line[] {
  if (name === 'run.transitioned' && data.to === 'ready') return [line('Ready; it is published when all are', 'good')];
  if (name === 'run.blocked' || name === 'run.failed') return [line(`Stopped: ${shorten(data.reason, 600)}`, 'bad')];
  return name === 'run.waiting' ? [line(`Has a question: ${shorten(data.question.text, 600)}`, 'warning')] : [];
}
