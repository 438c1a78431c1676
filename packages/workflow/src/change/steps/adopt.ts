// Takes a commit that the run did not make as its head.
import { changedPaths, type Change, type JobOutput } from '@slipway/contracts';
import { fact, type Fact } from '../../engine/fact';
import type { WantedJob } from '../../engine/step';
import { baseOf, headOf, targetOf } from '../head';
import { anyJob } from '../job-inputs';
import { readRules, rulesAt } from '../moved-base';
import type { ChangeRun } from '../state';

export function adoptJob(run: ChangeRun, ref: string): WantedJob {
  return {
    purpose: { type: 'adopt', ref },
    label: 'take in a commit',
    at: null,
    build: (context) => ({
      kind: 'adopt',
      input: { ...anyJob(run, context), base: baseOf(run), ref, target: targetOf(run), rules_at: rulesAt(run) },
    }),
  };
}

export function readAdoption(run: ChangeRun, output: JobOutput<'adopt'>): Fact[] {
  const { commit, change, base = baseOf(run), rules } = output;
  const isSameChange = base === baseOf(run) && change.patch_id === run.evidence.change?.patch_id;
  // A new head voids the findings. With the same code, that would only buy a second opinion from the reviewers.
  if (commit.sha === headOf(run).sha || isSameChange) return [fact('commit.declined', { commit: commit.sha })];
  const adopted = fact('commit.created', { cause: 'person', commit, base, work: null });
  return [adopted, ...readRules(run, rules), ...reopenMissingTasks(run, change)];
}

/**
 * People amend and squash, so ancestry does not say which tasks their commit holds.
 * But if none of a task's files differs from the base, the task is surely missing.
 */
export function reopenMissingTasks(run: ChangeRun, change: Change): Fact[] {
  const changed = new Set(changedPaths(change.files));
  return run.checkpoints.flatMap(({ task_id, work }) => {
    const files = work?.changed_files ?? [];
    const isMissing = task_id !== null && files.length > 0 && !files.some((path) => changed.has(path));
    return isMissing ? [fact('task.reopened', { task_id })] : [];
  });
}
