// A feature that builds on several others has one of them as its base, and merges the rest in before anything else.
import { shortSha, type JobOutput } from '@slipway/contracts';
import { fact, type Fact } from '../../engine/fact';
import { required } from '../../engine/state';
import { work, type Move, type WantedJob } from '../../engine/step';
import { baseOf, headOf, targetOf } from '../head';
import { codeJob, writingJob } from '../job-inputs';
import { readRules, rulesAt } from '../moved-base';
import type { ChangeRun } from '../state';

function nextToMerge({ stack, merged_features }: ChangeRun): string | undefined {
  return stack?.merge.find((sha) => !merged_features.some(({ commit }) => commit === sha));
}

export function mergeFeatures(run: ChangeRun): Move | null {
  const commit = nextToMerge(run);
  if (commit === undefined) return null;
  const job = run.publishing.conflict ? resolveJob(run) : mergeJob(run, commit);
  return work('pending', 'Merging the features that it builds on.', job);
}

function mergeJob(run: ChangeRun, commit: string): WantedJob {
  const at = headOf(run);
  return {
    purpose: { type: 'merge-feature', head: at.sha, commit },
    label: `merge ${shortSha(commit)}`,
    at,
    build: (context) => ({
      kind: 'prepare',
      input: { ...codeJob(run, context), target: targetOf(run), take_in: commit, rules_at: rulesAt(run) },
    }),
  };
}

function resolveJob(run: ChangeRun): WantedJob {
  const at = headOf(run);
  const { base, theirs } = required(run.publishing.conflict, 'conflict');
  return {
    purpose: { type: 'resolve-feature', head: at.sha },
    label: 'resolve conflicts',
    at,
    build: (context) => ({
      kind: 'resolve',
      input: {
        ...writingJob(run, context, 'fixer'),
        base,
        how: 'merge',
        incoming: theirs,
        since: baseOf(run),
        about: { type: 'feature' },
      },
    }),
  };
}

export function readFeatureMerge(run: ChangeRun, output: JobOutput<'prepare'>): Fact[] {
  if (output.type === 'conflict') {
    const { base, theirs, files, rules } = output;
    return [fact('delivery.conflicted', { how: 'merge', base, theirs, files }), ...readRules(run, rules)];
  }
  const merged = fact('stack.merged', { commit: required(nextToMerge(run), 'commit to merge') });
  if (output.type === 'current') return [merged];
  const { commit, base, rules } = output;
  return [fact('commit.created', { cause: 'merge', commit, base, work: null }), ...readRules(run, rules), merged];
}

export function readFeatureResolution(run: ChangeRun, resolved: JobOutput<'resolve'>): Fact[] {
  const { conflict } = run.publishing;
  if (!conflict) return [];
  return [fact('commit.created', { cause: 'conflict', commit: resolved.commit, base: conflict.base, work: resolved })];
}

/** The commits of the merged features. They are delivered already, so nothing may rewrite them. */
export function featureCommitsOf({ stack }: ChangeRun): string[] {
  return stack?.merge ?? [];
}

/** Whether the head is still the last merge. Its diff then holds only other features, and no work of this one. */
export function holdsOnlyMerges({ merged_features, checkpoints }: ChangeRun): boolean {
  const lastMerge = merged_features.at(-1);
  if (!lastMerge) return false;
  return checkpoints.at(-1)?.commit.sha === checkpoints[lastMerge.checkpoints - 1]?.commit.sha;
}
