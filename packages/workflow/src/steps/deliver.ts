// deliver: bring the accepted head up to date, and publish exactly that commit. A new commit goes back through accept.
import { count, shortSha, type Dossier, type FactData, type JobOutput, type Work } from '@slipway/contracts';
import { published } from '../accept/findings';
import { keptOf, surveying } from '../accept/survey';
import { codeJob, writingJob } from '../job-inputs';
import { fact, record, work, type Fact, type Readers, type StepRule, type Wanted } from '../move';
import { replacedCommandsOf } from '../replaced-commands';
import { readRules, rulesAt } from '../moved-base';
import { risksOf } from '../risks';
import type { Run } from '../run';
import {
  baseOf,
  buildsOnBranch,
  headOf,
  issueUrlOf,
  known,
  requestOf,
  scopeChangesOf,
  targetOf,
  tasksOf,
  titleOf,
} from '../view';
import { handOffs } from './code';
import { tasksMissingFrom } from './start';

type BranchMoved = Extract<JobOutput<'publish'>, { type: 'branch_moved' }>;

const MAX_OVERTAKINGS = 5;

export const patchCommand = (runId: string): string => `slipway diff ${runId} | git apply`;

export const deliver: StepRule = (run) => {
  if (run.delivery) return null;
  const { prepared, conflict, take_in } = run.publishing;
  const head = shortSha(headOf(run).sha);
  if (run.rounds.overtaken > MAX_OVERTAKINGS) {
    const reason = `Others pushed to ${targetOf(run).branch} ${count(run.rounds.overtaken, 'time')} while it was being delivered.`;
    return { type: 'block', state: 'paused', reason, next: `slipway resume ${run.id}` };
  }
  if (run.parent?.terms.commit === false) {
    const reason = `${head} is verified and approved, but autoCommit is off, so it is left as a patch.`;
    return { type: 'block', state: 'paused', reason, next: patchCommand(run.id) };
  }
  if (conflict) {
    const reason = `The change goes back to be fixed, because newer commits conflict with it in ${conflict.files.join(', ')}.`;
    return work('qa_fix', reason, resolving(run, conflict));
  }
  // A publication that is under way may have pushed already, and it checks the history itself.
  if (!run.evidence.is_candidate && !run.jobs.some(({ kind }) => kind === 'publish'))
    return work('delivering', `Folding the history of ${head}.`, surveying(run));
  // Lite mode commits to a person's branch, and proposes no merge that could conflict.
  if (!prepared && !take_in && buildsOnBranch(run) && run.options.mode === 'lite')
    return record(fact('delivery.prepared', { commit: headOf(run).sha }));
  return work('delivering', `${head} is verified and approved.`, prepared ? publishing(run) : preparing(run));
};

export const deliverReaders: Readers<'prepare' | 'publish'> = {
  prepare: (run, answer) => {
    const { take_in, shared } = run.publishing;
    const merges = take_in !== null || shared;
    if (answer.type === 'conflict') {
      return [
        fact('delivery.conflicted', {
          // A pick would make other commits of those that are delivered already.
          how: merges || buildsOnBranch(run) || keptOf(run).length > 0 ? 'merge' : 'pick',
          base: answer.base,
          theirs: answer.theirs,
          files: answer.files,
        }),
        ...readRules(run, answer.rules),
      ];
    }
    if (answer.type === 'current') return [fact('delivery.prepared', { commit: headOf(run).sha })];
    const { commit, base, rules } = answer;
    return [...moved({ cause: merges ? 'merge' : 'rebase', commit, base, work: null }), ...readRules(run, rules)];
  },
  publish: (run, answer) => {
    if (answer.type === 'delivered')
      return [...otherBase(run, answer.base_branch), fact('delivery.completed', answer.delivery)];
    if (answer.type === 'no_candidate') return [fact('delivery.withheld', { commit: headOf(run).sha })];
    // The present head stays if the run has moved on from the pushed one, or holds a person's commit. Then the two are merged.
    const keepsHead = run.checkpoints.some(({ commit, ref }) => commit.sha === answer.head || ref !== undefined);
    if (answer.forgotten && !keepsHead) return takeUpForgotten(run, answer.forgotten);
    const target = known(run.target, 'branch');
    const nameIsOurs = !run.options.branch && target.branch !== target.base_branch && !buildsOnBranch(run);
    // Another run took the same generated name in the meantime. Its commits have nothing to do with this one.
    if (nameIsOurs && !answer.related) return [fact('run.targeted', { ...target, branch: answer.free_name })];
    return [fact('delivery.overtaken', { head: answer.head })];
  },
};

/** Slipway leaves the base of an open pull request as its people set it. */
function otherBase(run: Run, aimedAt: string | undefined): Fact[] {
  const { base_branch } = targetOf(run);
  if (aimedAt === undefined || aimedAt === base_branch) return [];
  const risk = `The pull request aims at ${aimedAt}, but the change was tested and reviewed against ${base_branch}.`;
  return [fact('risk.noted', { risk })];
}

export function readDeliveryResolution(run: Run, resolved: Work): Fact[] {
  const { conflict } = run.publishing;
  return conflict ? moved({ cause: 'conflict', commit: resolved.commit, base: conflict.base, work: resolved }) : [];
}

function moved(created: FactData<'commit.created'>): Fact[] {
  return [fact('commit.created', created), fact('delivery.prepared', { commit: created.commit.sha })];
}

/** The run's first delivery is kept in place of its second. It is a new head, so it is tested and reviewed again. */
function takeUpForgotten(run: Run, { commit, base, change }: NonNullable<BranchMoved['forgotten']>): Fact[] {
  const risk =
    `${targetOf(run).branch} held this run's work already, up to ${shortSha(commit.sha)}, with no record of it, as after a restore. ` +
    'That was tested and reviewed in place of the work that was redone. The notes on tasks and changed tests are of the redone work.';
  return [
    fact('delivery.overtaken', { head: commit.sha }),
    ...moved({ cause: 'person', commit, base, work: null }),
    ...tasksMissingFrom(run, change),
    fact('risk.noted', { risk }),
  ];
}

function preparing(run: Run): Wanted {
  const at = headOf(run);
  const asked = { take_in: run.publishing.take_in, on_existing_branch: buildsOnBranch(run), rules_at: rulesAt(run) };
  return {
    key: `prepare:${at.sha}`,
    label: 'prepare',
    at,
    build: (attempt) => ({ kind: 'prepare', input: { ...codeJob(run, attempt), target: targetOf(run), ...asked } }),
  };
}

function resolving(run: Run, { how, base, theirs }: FactData<'delivery.conflicted'>): Wanted {
  const head = headOf(run);
  const [at, incoming] = how === 'pick' ? [theirs, head] : [head, theirs];
  const about = 'This change was finished and approved. Since then, other people have changed some of the same lines.';
  return {
    key: `update:${head.sha}`,
    label: 'resolve conflicts',
    at,
    build: (attempt) => ({
      kind: 'resolve',
      input: { ...writingJob(run, attempt, 'fixer'), base, how, incoming, since: baseOf(run), about },
    }),
  };
}

function publishing(run: Run): Wanted {
  const at = headOf(run);
  const target = targetOf(run);
  const { own_heads } = run.publishing;
  return {
    key: `publish:${at.sha}`,
    label: 'publish',
    at,
    build: (attempt) => ({
      kind: 'publish',
      input: {
        ...codeJob(run, attempt),
        target,
        own_heads,
        earlier_pushes: run.earlier_pushes,
        kept: keptOf(run),
        dossier: dossierOf(run),
      },
    }),
  };
}

function dossierOf(run: Run): Dossier {
  const review = known(run.evidence.review, 'review');
  return {
    title: titleOf(run),
    identity: run.assignment.identity,
    goal: run.assignment.kind === 'plan' ? known(run.plan, 'plan').header : requestOf(run),
    issue_url: issueUrlOf(run),
    tasks: handOffs(
      run,
      tasksOf(run).map((task) => task.id),
    ),
    criteria: (run.plan?.criteria ?? []).map((criterion) => ({
      ...criterion,
      result: run.evidence.criteria?.find(({ id }) => id === criterion.id) ?? null,
    })),
    verification: known(run.evidence.verification, 'verification'),
    replaced_commands: replacedCommandsOf(run),
    approved_commit: review.commit,
    lenses: review.lenses,
    findings: run.findings.map(published),
    scope_changes: scopeChangesOf(run),
    risks: risksOf(run),
    cost: run.cost,
    siblings: run.parent?.terms.siblings ?? [],
  };
}
