// Events that move the head other than by a task, or that move the base.
import { isDeepStrictEqual } from 'node:util';
import { isUnresolved, type FactData } from '@slipway/contracts';
import type { EventsOf, Reducers } from '../../engine/fact';
import { required } from '../../engine/state';
import { NO_EVIDENCE, withoutTestResults, type Evidence } from '../evidence';
import { baseOf } from '../head';
import type { ChangeRun, Checkpoint } from '../state';
import { envelopeOf } from './tasks';

export const COMMIT_REDUCERS: Reducers<ChangeRun, EventsOf<'commit' | 'stack' | 'rules'> | 'run.inspected'> = {
  'commit.created': commitCreated,
  // The files are the same, so an approval carries over. The tests run again, as they are evidence of one commit.
  'commit.folded': (run, { commit, replaces }) => ({
    ...withNewHead(run, { commit, replaces, base: baseOf(run), task_id: null, work: null }),
    evidence: { ...NO_EVIDENCE, before_rebase: approvalOf(run.evidence) ?? run.evidence.before_rebase },
  }),
  'commit.declined': () => ({ adopting: null }),
  'commit.lost': commitLost,
  'stack.merged': (run, { commit }) => ({
    merged_features: [...run.merged_features, { commit, checkpoints: run.checkpoints.length }],
  }),
  'run.inspected': () => ({ rules_base: null }),
  'rules.read': rulesRead,
};

function withNewHead(run: ChangeRun, head: Checkpoint): Pick<ChangeRun, 'checkpoints' | 'publishing'> {
  return { checkpoints: [...run.checkpoints, head], publishing: { ...run.publishing, conflict: null } };
}

function approvalOf({ change, review, criteria }: Evidence): Evidence['before_rebase'] {
  return change && review?.approved ? { patch_id: change.patch_id, review, criteria } : null;
}

function commitCreated(run: ChangeRun, { cause, ...created }: FactData<'commit.created'>): Partial<ChangeRun> {
  const fixed = cause === 'fix' ? run.findings.filter(isUnresolved) : [];
  const spent = {
    review: Number(fixed.some(({ source }) => source !== 'verification')),
    test: Number(fixed.some(({ source }) => source === 'verification')),
  };
  const adoptedRef = cause === 'person' && run.adopting !== null && { ref: run.adopting };
  return {
    ...withNewHead(run, { ...created, ...adoptedRef, task_id: null, spent }),
    evidence: { ...NO_EVIDENCE, before_rebase: cause === 'rebase' ? approvalOf(run.evidence) : null },
    // The findings count as fixed unless the next verification or review finds them again.
    findings: run.findings.map((finding) => (isUnresolved(finding) ? { ...finding, status: 'fixed' } : finding)),
    rounds: { ...run.rounds, review: run.rounds.review + spent.review, test: run.rounds.test + spent.test },
    ...(created.work && { envelope: envelopeOf(created.work) }),
    ...(cause === 'person' && { adopting: null }),
  };
}

/** The run goes back to the commit before the lost one, and does again all that came after. */
function commitLost(run: ChangeRun, { commit }: FactData<'commit.lost'>): Partial<ChangeRun> {
  const kept = run.checkpoints.findIndex((checkpoint) => checkpoint.commit.sha === commit);
  if (kept === -1) {
    // The commit was never the head. It held a task's work, or the other side of a conflict.
    const active = run.active.filter(({ coded }) => coded?.work.commit.sha !== commit);
    return { active, publishing: { ...run.publishing, conflict: null } };
  }
  const lost = run.checkpoints.slice(kept);
  const refund = (kind: 'review' | 'test'): number =>
    lost.reduce((used, { spent }) => Math.max(0, used - (spent?.[kind] ?? 0)), run.rounds[kind]);
  return {
    checkpoints: run.checkpoints.slice(0, kept),
    // No agent can do a person's commit again, so it is taken in again.
    adopting: run.adopting ?? lost.findLast(({ ref }) => ref)?.ref ?? null,
    rounds: { ...run.rounds, review: refund('review'), test: refund('test') },
    active: [],
    finished_steps: run.finished_steps.filter(({ checkpoints }) => checkpoints <= kept),
    merged_features: run.merged_features.filter(({ checkpoints }) => checkpoints <= kept),
    evidence: NO_EVIDENCE,
    findings: run.findings
      .filter((finding) => !isUnresolved(finding))
      .map((finding) => ({ ...finding, appearances: 0, valid_in: [] })),
    publishing: { ...run.publishing, conflict: null, prepared: false },
  };
}

/** Other commands void the verification, and other written rules void the review. */
function rulesRead(run: ChangeRun, { base, rule_files_changed, ...rules }: FactData<'rules.read'>): Partial<ChangeRun> {
  const before = required(run.inspection, 'inspection');
  // The new rules have no `ci_not_run` if they leave nothing out.
  const { ci_not_run: _, ...kept } = before;
  const read = { inspection: { ...kept, ...rules }, rules_base: base };
  // The head is about to be replaced by one that resolves the conflict, and that one starts with no evidence.
  if (run.publishing.conflict) return read;
  const sameCommands = isDeepStrictEqual([before.config, before.detected], [rules.config, rules.detected]);
  const evidence = rule_files_changed ? { ...NO_EVIDENCE, change: run.evidence.change } : run.evidence;
  const { verification, old_tests } = run.evidence;
  return { ...read, evidence: sameCommands ? { ...evidence, verification, old_tests } : withoutTestResults(evidence) };
}
