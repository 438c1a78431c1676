// Events of the plan, its tasks, and the commits that move the head.
import { isDeepStrictEqual } from 'node:util';
import { Envelope, type RawEnvelope, type Work } from '@slipway/contracts';
import { NO_EVIDENCE, type Checkpoint, type Evidence, type Run } from '../run';
import { baseOf, known, stands } from '../view';
import type { Changes, Named } from './changes';

export const workChanges: Changes<Named<'plan' | 'task' | 'commit' | 'step' | 'stack' | 'rules'>> = {
  'plan.created': (run, { plan, source, envelope }) => ({
    plan,
    envelope: envelope ?? run.envelope,
    planning: { reviewed: source === 'person', approved: false, rejected_for: null, source },
  }),
  'plan.reviewed': (run) => ({ planning: { ...run.planning, reviewed: true } }),
  'plan.approved': (run) => ({ stop: null, planning: { ...run.planning, approved: true } }),
  'plan.rejected': (run, { reasons, by }) => ({
    stop: by === 'person' ? null : run.stop,
    planning: { ...run.planning, rejected_for: reasons },
    rounds: { ...run.rounds, plan: by === 'person' ? 0 : run.rounds.plan + 1 },
  }),

  'task.started': (run, { task_id }) => ({ active: [...run.active, { id: task_id, coded: null, conflicted: false }] }),
  'task.coded': (run, { task_id, ...coded }) => ({
    active: [...run.active.filter(({ id }) => id !== task_id), { id: task_id, coded, conflicted: false }],
  }),
  'task.conflicted': (run, { task_id }) => ({
    active: run.active.map((task) => (task.id === task_id ? { ...task, conflicted: true } : task)),
  }),
  'task.reopened': (run, { task_id }) => ({
    // Tasks that were only started may depend on it, and are scheduled afresh.
    active: run.active.filter(({ coded }) => coded),
    checkpoints: run.checkpoints.map((checkpoint) =>
      checkpoint.task_id === task_id ? { ...checkpoint, task_id: null, work: null } : checkpoint,
    ),
  }),
  'task.completed': (run, { task_id, commit }) => {
    const { work } = known(run.active.find(({ id }) => id === task_id)?.coded, 'work for the task');
    return {
      active: run.active.filter(({ id }) => id !== task_id),
      checkpoints: [...run.checkpoints, { commit, base: baseOf(run), task_id, work }],
      envelope: envelopeOf(work),
      evidence: NO_EVIDENCE,
    };
  },

  'commit.created': (run, { cause, ...checkpoint }) => {
    const fixed = cause === 'fix' ? run.findings.filter(stands) : [];
    const spent = {
      review: Number(fixed.some(({ source }) => source !== 'verification')),
      test: Number(fixed.some(({ source }) => source === 'verification')),
    };
    const taken = cause === 'person' && run.adopting !== null && { ref: run.adopting };
    return {
      ...withHead(run, [...run.checkpoints, { ...checkpoint, ...taken, task_id: null, spent }]),
      evidence: { ...NO_EVIDENCE, before_rebase: cause === 'rebase' ? approvalOf(run.evidence) : null },
      // Whether they really are is for the next verification and review to say.
      findings: run.findings.map((finding) => (stands(finding) ? { ...finding, status: 'fixed' } : finding)),
      rounds: {
        ...run.rounds,
        review: run.rounds.review + spent.review,
        test: run.rounds.test + spent.test,
      },
      ...(checkpoint.work && { envelope: envelopeOf(checkpoint.work) }),
      ...(cause === 'person' && { adopting: null }),
    };
  },

  // The files are the same, so an approval carries over. The tests run again, as they are evidence of one commit.
  'commit.folded': (run, { commit, replaces }) => ({
    ...withHead(run, [...run.checkpoints, { commit, replaces, base: baseOf(run), task_id: null, work: null }]),
    evidence: { ...NO_EVIDENCE, before_rebase: approvalOf(run.evidence) ?? run.evidence.before_rebase },
  }),

  'rules.read': (run, { base, rule_files_changed, ...rules }) => {
    const before = known(run.inspection, 'inspection');
    const read = { inspection: { ...before, ...rules }, rules_base: base };
    // The head is about to be replaced by one that resolves the conflict, and that starts with no evidence.
    if (run.publishing.conflict) return read;
    const sameCommands = isDeepStrictEqual([before.config, before.detected], [rules.config, rules.detected]);
    const evidence = rule_files_changed ? { ...NO_EVIDENCE, change: run.evidence.change } : run.evidence;
    return { ...read, evidence: { ...evidence, verification: sameCommands ? run.evidence.verification : null } };
  },

  'step.completed': (run, { name, envelope, handoff }) => {
    const { status, summary, notes_for_next_agent: notes } = Envelope.catch(NOTHING_SAID).parse(envelope);
    const said = { id: name, title: name, summary, notes };
    const passed = { key: `step:${name}`, checkpoints: run.checkpoints.length, said, failed: status === 'fail' };
    return { passed: [...run.passed, passed], envelope, handoff: handoff ?? run.handoff };
  },
  'stack.merged': (run, { commit }) => ({
    passed: [...run.passed, { key: `stack:${commit}`, checkpoints: run.checkpoints.length, said: null, failed: false }],
  }),

  'commit.declined': () => ({ adopting: null }),

  'commit.lost': (run, { commit }) => {
    const rounds = { ...run.rounds, lost: run.rounds.lost + 1 };
    const first = run.checkpoints.findIndex((checkpoint) => checkpoint.commit.sha === commit);
    if (first === -1) {
      const active = run.active.filter(({ coded }) => coded?.work.commit.sha !== commit);
      return { rounds, active, publishing: { ...run.publishing, conflict: null } };
    }
    const back = withHead(run, run.checkpoints.slice(0, first));
    const refunded = (kind: 'review' | 'test'): number =>
      run.checkpoints.slice(first).reduce((used, { spent }) => Math.max(0, used - (spent?.[kind] ?? 0)), rounds[kind]);
    return {
      ...back,
      // No agent can do a person's commit again.
      adopting: run.adopting ?? run.checkpoints.slice(first).findLast(({ ref }) => ref)?.ref ?? null,
      rounds: { ...rounds, review: refunded('review'), test: refunded('test') },
      active: [],
      passed: run.passed.filter(({ checkpoints }) => checkpoints <= first),
      evidence: NO_EVIDENCE,
      findings: run.findings
        .filter((finding) => !stands(finding))
        .map((finding) => ({ ...finding, appearances: 0, valid_in: [] })),
      publishing: { ...back.publishing, prepared: false },
    };
  },
};

const NOTHING_SAID: Envelope = {
  status: 'fail',
  summary: 'Its envelope cannot be read.',
  artifacts: [],
  notes_for_next_agent: '',
};

function envelopeOf({ summary, notes, changed_files }: Work): RawEnvelope {
  return { status: 'success', summary, notes_for_next_agent: notes, changed_files };
}

function withHead(run: Run, checkpoints: Checkpoint[]): Pick<Run, 'checkpoints' | 'publishing'> {
  return { checkpoints, publishing: { ...run.publishing, conflict: null } };
}

function approvalOf({ change, review, criteria }: Evidence): Evidence['before_rebase'] {
  return change && review?.approved ? { patch_id: change.patch_id, review, criteria } : null;
}
