// A revision merges its base in first, if that conflicts or was asked for, so that the coder works on the result.
import type { BaseUpdate } from '@slipway/contracts';
import { work, type Move, type WantedJob } from '../../engine/step';
import { resolveConflict } from '../deliver/prepare';
import { headOf, targetOf } from '../head';
import { codeJob } from '../job-inputs';
import { rulesAt } from '../moved-base';
import { pendingUpdateOf } from '../pull/revision';
import type { ChangeRun } from '../state';

export function mergeBase(run: ChangeRun): Move | null {
  const update = pendingUpdateOf(run);
  if (!update) return null;
  const { conflict } = run.publishing;
  if (conflict) return resolveConflict(run, conflict);
  return work('pending', `Merging ${targetOf(run).base_branch} in.`, mergeJob(run, update));
}

function mergeJob(run: ChangeRun, update: BaseUpdate): WantedJob {
  const at = headOf(run);
  return {
    purpose: { type: 'merge-base', head: at.sha },
    label: 'merge the base',
    at,
    build: (context) => ({
      kind: 'prepare',
      input: { ...codeJob(run, context), target: targetOf(run), take_in: null, update, rules_at: rulesAt(run) },
    }),
  };
}
