import { count, type EventData, type RunEvent, shortSha } from '@slipway/contracts';
import type { Line } from '../output';
import { shorten, line, taskLines } from './format';

const NEW_COMMIT: Record<EventData<'commit.created'>['cause'], string> = {
  fix: 'Fix committed',
  archive: 'Delta spec archived',
  rebase: 'Rebased onto the moved base',
  merge: 'Newer commits merged in',
  conflict: 'Conflict resolved',
  person: 'Your commit taken',
  step: "The step's changes committed",
};

function stepLine({ name, envelope: { status, summary, verdict } }: EventData<'step.completed'>): Line {
  const said = [verdict, summary]
    .filter((part) => typeof part === 'string')
    .filter(Boolean)
    .join('. ');
  const failed = status === 'fail';
  return line(
    `Step ${shorten(name)} ${failed ? 'failed' : 'done'}${said && `: ${shorten(said)}`}`,
    failed ? 'bad' : 'good',
  );
}

/** Plans, tasks, steps and their commits. */
export function workLines({ name, data }: RunEvent): Line[] {
  switch (name) {
    case 'plan.created': {
      // An instruction is a plan of one task, which has its own line, or of none if the workflow has no code step.
      if (data.source === 'input' && data.plan.tasks.length <= 1) return [];
      const heading = line(`Plan: ${shorten(data.plan.title)} (${count(data.plan.tasks.length, 'task')})`, 'strong');
      return [heading, ...taskLines(data.plan).map((text) => line(text))];
    }
    case 'plan.reviewed':
      return [line(`Plan review: ${data.verdict}`, data.verdict === 'APPROVED' ? 'good' : 'warning')];
    case 'plan.approved':
      return [line('Plan approved', 'good')];
    case 'plan.rejected':
      return [line('Plan sent back', 'warning'), ...data.reasons.map((reason) => line(`  ${shorten(reason)}`))];
    case 'contract.drawn':
      return [
        line(`Contract: ${data.contract.taskRiskTier} risk; criteria: ${data.contract.verificationCriteria.length}`),
      ];
    case 'task.started':
      return [line(`Task ${shorten(data.task_id)} started: ${shorten(data.title)}`, 'strong')];
    case 'task.conflicted':
      return [
        line(`Task ${shorten(data.task_id)} conflicts with another in ${shorten(data.files.join(', '))}`, 'warning'),
      ];
    case 'task.reopened':
      return [line(`Task ${shorten(data.task_id)} is done again, as your commit holds none of its work`, 'warning')];
    case 'step.completed':
      return [stepLine(data)];
    case 'commit.created': {
      const summary = data.work?.summary ? `: ${shorten(data.work.summary)}` : '';
      return [line(`${NEW_COMMIT[data.cause]}, at ${shortSha(data.commit.sha)}${summary}`)];
    }
    case 'commit.folded':
      return [line(`Commits made ready to push, at ${shortSha(data.commit.sha)}`)];
    case 'rules.read':
      return [line(`Configuration and rules read again, at the base ${shortSha(data.base)}`)];
    case 'commit.declined':
      return [
        line(
          `${shortSha(data.commit)} changes nothing in the run's work, so its findings stand; did you commit?`,
          'warning',
        ),
      ];
    case 'commit.lost':
      return [line(`Commit ${shortSha(data.commit)} is no longer stored; its work is done again`, 'warning')];
    case 'stack.merged':
      return [line(`Merged ${shortSha(data.commit)}, which this feature builds on`)];
    case 'folder.emptied':
      return [
        line(`Commit ${shortSha(data.commit)} of the task folder cannot be found; its work is done again`, 'warning'),
      ];
    default:
      return [];
  }
}
