// Brings the accepted head up to date with its base branch, and with what others pushed to its own branch.
import type { FactData, JobOutput, Work } from '@slipway/contracts';
import { fact, type Fact } from '../../engine/fact';
import { work, type Move, type WantedJob } from '../../engine/step';
import { baseOf, buildsOnBranch, headOf, targetOf } from '../head';
import { codeJob, writingJob } from '../job-inputs';
import { readRules, rulesAt } from '../moved-base';
import { isRevision } from '../pull/kinds';
import { pendingUpdateOf } from '../pull/revision';
import type { ChangeRun } from '../state';
import { featureCommitsOf } from '../steps/merge-features';

export function prepareJob(run: ChangeRun): WantedJob {
  const at = headOf(run);
  return {
    purpose: { type: 'prepare', head: at.sha },
    label: 'prepare',
    at,
    build: (context) => ({
      kind: 'prepare',
      input: {
        ...codeJob(run, context),
        target: targetOf(run),
        take_in: run.publishing.take_in,
        on_existing_branch: buildsOnBranch(run),
        ...(isRevision(run) && { may_fast_forward: true, merges_base: run.catching_up }),
        rules_at: rulesAt(run),
      },
    }),
  };
}

export function readPreparation(run: ChangeRun, output: JobOutput<'prepare'>): Fact[] {
  if (output.type === 'current') return [fact('delivery.prepared', { commit: headOf(run).sha })];
  const holdsOthersCommits = run.publishing.take_in !== null || run.publishing.shared;
  if (output.type === 'moved') {
    const { commit, base, rules } = output;
    const cause = holdsOthersCommits || isRevision(run) ? 'merge' : 'rebase';
    return [...newPreparedHead({ cause, commit, base, work: null }), ...readRules(run, rules)];
  }
  // A pick makes new commits, which must not happen to commits that are on a branch already.
  const mustMerge = holdsOthersCommits || buildsOnBranch(run) || featureCommitsOf(run).length > 0;
  const { base, theirs, files, rules } = output;
  const conflicted = fact('delivery.conflicted', { how: mustMerge ? 'merge' : 'pick', base, theirs, files });
  return [conflicted, ...readRules(run, rules)];
}

export function resolveConflict(run: ChangeRun, conflict: FactData<'delivery.conflicted'>): Move {
  const files = conflict.files.join(', ');
  const reason = `The change goes back to be fixed, because newer commits conflict with it in ${files}.`;
  return work('qa_fix', reason, resolveUpdateJob(run, conflict));
}

function resolveUpdateJob(run: ChangeRun, { how, base, theirs }: FactData<'delivery.conflicted'>): WantedJob {
  const head = headOf(run);
  const [at, incoming] = how === 'pick' ? [theirs, head] : [head, theirs];
  return {
    purpose: { type: 'resolve-update', head: head.sha },
    label: 'resolve conflicts',
    at,
    build: (context) => ({
      kind: 'resolve',
      input: {
        ...writingJob(run, context, 'fixer'),
        base,
        how,
        incoming,
        since: baseOf(run),
        landed: pendingUpdateOf(run)?.landed,
        about: { type: 'update' },
      },
    }),
  };
}

export function readUpdateResolution(run: ChangeRun, resolved: Work): Fact[] {
  const { conflict } = run.publishing;
  if (!conflict) return [];
  const created = { cause: 'conflict', commit: resolved.commit, base: conflict.base, work: resolved } as const;
  // A revision's first merge comes before its coding, so it says nothing of the base at the time of delivery.
  return pendingUpdateOf(run) ? [fact('commit.created', created)] : newPreparedHead(created);
}

/** A new head that is up to date. Like any new head, it has to pass accept before it is published. */
export function newPreparedHead(created: FactData<'commit.created'>): Fact[] {
  return [fact('commit.created', created), fact('delivery.prepared', { commit: created.commit.sha })];
}
