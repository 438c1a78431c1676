// The one step of a run that checks a task, or grades the work on it.
import type { Evaluation } from '@slipway/contracts';
import { required } from '../../engine/state';
import { work, type Move, type WantedJob } from '../../engine/step';
import { headOf } from '../head';
import { testingJob } from '../job-inputs';
import type { ChangeRun } from '../state';

export function runHiddenTests(run: ChangeRun): Move | null {
  if (run.task_check ?? run.grade) return null;
  const evaluation = required(run.options.evaluation, 'evaluation');
  if (evaluation.stage === 'check') return work('qa_review', 'Checking the task.', checkJob(run, evaluation));
  if (evaluation.stage === 'solve') return null;
  // A lost commit leaves the base as the head, which would be graded in its place.
  if (run.checkpoints.length === 0)
    return { type: 'fail', reason: `The work of run ${evaluation.run} is no longer stored.` };
  return work('qa_review', `Grading run ${evaluation.run}.`, gradeJob(run, evaluation));
}

function checkJob(run: ChangeRun, { reference }: Evaluation & { stage: 'check' }): WantedJob {
  return {
    purpose: { type: 'check-task' },
    label: 'check the task',
    at: headOf(run),
    build: (context) => ({ kind: 'check-task', input: { ...testingJob(run, context), reference } }),
  };
}

function gradeJob(run: ChangeRun, { reference, expected }: Evaluation & { stage: 'grade' }): WantedJob {
  return {
    purpose: { type: 'grade' },
    label: 'grade',
    at: headOf(run),
    build: (context) => ({ kind: 'grade', input: { ...testingJob(run, context), reference, expected } }),
  };
}
