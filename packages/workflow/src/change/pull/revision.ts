// What a revision adds to a change: the merge of its base, the feedback, and the answers to it.
import type { AgentJob, BaseUpdate, CommentReply, JobInput, JobOutput } from '@slipway/contracts';
import { fact } from '../../engine/fact';
import type { Interpretation } from '../../engine/run-kind';
import { required } from '../../engine/state';
import { baseOf } from '../head';
import { readRules } from '../moved-base';
import type { ChangeRun } from '../state';
import { hasFeedback, ignoresConflicts, isRevision } from './kinds';

/** The commit of the base branch that is to be merged in before any coding. Null once the run's base has moved. */
export function pendingUpdateOf(run: ChangeRun): BaseUpdate | null {
  const behind = run.inspection?.pull?.behind;
  if (!behind || !isRevision(run) || baseOf(run) !== run.target?.base) return null;
  const { conflicts, ...update } = behind;
  const isAskedFor = run.origin?.update === true || run.origin?.merged_below !== undefined;
  return isAskedFor || (conflicts && !ignoresConflicts(run)) ? update : null;
}

export function readBaseMerge(run: ChangeRun, output: JobOutput<'prepare'>): Interpretation {
  if (output.type === 'current' || output.base === baseOf(run)) return { unusable: 'it has not merged the base in' };
  const { base, rules } = output;
  const merged =
    output.type === 'moved'
      ? fact('commit.created', { cause: 'merge', commit: output.commit, base, work: null })
      : fact('delivery.conflicted', { how: 'merge', base, theirs: output.theirs, files: output.files });
  return [merged, ...readRules(run, rules)];
}

/** The coder's answers. Nothing counts as done unless it has changed a file. */
function answersOf({ checkpoints, inspection }: ChangeRun): CommentReply[] {
  const work = checkpoints.findLast(({ task_id }) => task_id !== null)?.work;
  return (inspection?.pull?.comments ?? []).flatMap(({ id }) => {
    const answer = work?.answers?.find((one) => one.id === id);
    return work && answer ? [{ ...answer, done: answer.done && work.changed_files.length > 0 }] : [];
  });
}

/** For the coder of a revision's task. */
export function feedbackToAnswer({ inspection }: ChangeRun): Pick<AgentJob, 'feedback'> {
  const pull = inspection?.pull;
  return pull ? { feedback: { comments: pull.comments, checks: pull.checks, answers: [] } } : {};
}

/** For the agents that come after that coder. */
export function answeredFeedback(run: ChangeRun): Pick<AgentJob, 'feedback'> {
  const pull = run.inspection?.pull;
  if (!pull || !hasFeedback(pull) || run.checkpoints.every(({ task_id }) => task_id === null)) return {};
  return { feedback: { comments: pull.comments, checks: pull.checks, answers: answersOf(run) } };
}

export function revisionToPublish(run: ChangeRun): Pick<JobInput<'publish'>, 'revises'> {
  const { pull, taken_up } = required(run.inspection, 'inspection');
  if (!isRevision(run)) return {};
  const { number, is_pinned } = required(pull, 'pull request');
  const taken_in = run.publishing.overtaken_by ?? required(taken_up, 'branch').commit.sha;
  return { revises: { number, is_pinned, taken_in, answers: answersOf(run) } };
}
