// What people can tell a run. Each returns why it is refused, or null.
import {
  isBlocked,
  isFinished,
  isWorking,
  splitFaults,
  type Assignment,
  type FeatureQueue,
  type FolderReading,
  type Plan,
  type RunOptions,
  type Settings,
} from '@slipway/contracts';
import { staleRefusal } from './about';
import { isAheadOf, readFolder } from './contract/folder';
import { isBetweenPhases } from './contract/phases';
import type { Draft } from './draft';
import { deliverable } from './family/stopped';
import { hasEndedBadly, hasStopped, repoNames } from './family/view';
import { fact } from './move';
import { childId } from './naming';
import { hasPublishJob, pause, pauseBy, publishedSoFar } from './pausing';
import type { Run } from './run';
import { stop } from './stopping';
import { givenCriteriaOf, stands } from './view';

export interface Resume {
  settings: Settings;
  budget_usd: number | null;
  note: string | null;
  waive: string[];
  from: string | null;
  drop_from?: boolean | undefined;
}

/** `about` is the fingerprint of what its giver saw. */
export type Command = Order & { about?: string | undefined };

type Order =
  | {
      type: 'resubmit';
      settings: Settings;
      options: RunOptions;
      assignment?: Assignment;
      queue?: FeatureQueue | undefined;
      folder?: FolderReading | undefined;
    }
  /** `at_once` does not wait for a push, for when that job's result can never be taken. */
  | { type: 'pause'; at_once?: true }
  | { type: 'cancel' }
  | { type: 'answer'; choice: string; value: string | null }
  | { type: 'approve'; plan: Plan | null }
  | { type: 'reject'; reason: string }
  | ({ type: 'resume' } & Resume);

export type Refusal = string | null;

export function takeCommand(draft: Draft, command: Command): Refusal {
  const { run, moment } = draft;
  if (isFinished(run.state)) return notNow(run, 'it has ended');
  const stale = staleRefusal(run, command.about);
  if (stale !== null) return stale;
  switch (command.type) {
    case 'resubmit':
      return command.folder ? resubmitFolder(draft, command, command.folder) : resubmit(draft, command);
    case 'pause':
      if (!isWorking(run.state)) return notNow(run, 'there is nothing to pause');
      if (command.at_once) stop(draft, 'pause', pauseBy(run, moment.actor));
      else pause(draft);
      return null;
    case 'cancel':
      stop(draft, 'cancel', { type: 'cancel', reason: `Cancelled by ${moment.actor}.${publishedSoFar(run)}` });
      return null;
    case 'answer':
      return answer(draft, command);
    case 'approve':
    case 'reject':
      return decideOnPlan(draft, command);
    case 'resume':
      return resume(draft, command);
  }
}

function notNow(run: Run, consequence: string): string {
  const next = run.stop?.next ?? (isWorking(run.state) ? `slipway wait ${run.id}` : `slipway result ${run.id}`);
  return `Run ${run.id} is ${run.state}, so ${consequence}. Next: ${next}`;
}

function resubmitFolder(draft: Draft, command: Extract<Command, { type: 'resubmit' }>, folder: FolderReading): Refusal {
  const { run } = draft;
  if (isWorking(run.state) || isAheadOf(run, folder)) {
    if (folder.all && isWorking(run.state)) draft.record(fact('folder.opened', { all: true }));
    return null;
  }
  const refusal = resubmit(draft, command);
  readFolder(draft, folder, command.assignment ?? run.assignment);
  return refusal;
}

function resubmit(draft: Draft, { settings, options }: Extract<Command, { type: 'resubmit' }>): Refusal {
  const before = draft.run.options;
  const flags = {
    autonomous: before.autonomous || options.autonomous,
    skip_gates: before.skip_gates || options.skip_gates,
  };
  if (flags.autonomous !== before.autonomous || flags.skip_gates !== before.skip_gates)
    draft.record(fact('run.reconfigured', flags));
  const { state, inspection, target } = draft.run;
  const again = { settings, budget_usd: null, note: null, from: null };
  // What the question is about may have been mended since, which is why the command was given again.
  if (state === 'waiting' && inspection && !target) draft.record(fact('run.resumed', again));
  const refusal = awaitsResume(draft.run) ? resume(draft, { ...again, waive: [] }) : null;
  if (draft.events.some(({ name }) => name === 'run.resumed')) keepAgentChoice(draft, options);
  return refusal;
}

/** The next resume makes the settings afresh from the run's options, and would go back to the earlier agent. */
function keepAgentChoice(draft: Draft, { agent, model }: RunOptions): void {
  const { autonomous, skip_gates, ...before } = draft.run.options;
  if (agent === before.agent && model === before.model) return;
  draft.record(fact('run.reconfigured', { autonomous, skip_gates, chosen: { agent, model } }));
}

/** Whether the run, or a child of it, stands still until a person resumes it. */
function awaitsResume({ state, pausing, children }: Run): boolean {
  return (isBlocked(state) && state !== 'waiting') || pausing !== null || children.some(hasStopped);
}

function answer(draft: Draft, { choice: typed, value }: Extract<Command, { type: 'answer' }>): Refusal {
  const { run } = draft;
  const question = run.stop?.question;
  if (!question) return notNow(run, 'it has no question');
  const choice = question.choices.find(({ id }) => id === typed.trim().toLowerCase());
  if (!choice) return `"${typed}" is not one of the choices. Next: ${run.stop?.next}`;
  if (choice.value && !value)
    return `The choice ${choice.id} needs a value: give it with --value ${choice.value}. Next: ${run.stop?.next}`;
  if (question.id === 'approve_plan') {
    return decideOnPlan(
      draft,
      choice.id === 'approve' ? { type: 'approve', plan: null } : { type: 'reject', reason: value ?? '' },
    );
  }
  if (question.id === 'child_stopped' && choice.id === 'resume')
    return resume(draft, { settings: run.settings, budget_usd: null, note: null, waive: [], from: null });
  if (question.id === 'child_stopped' && choice.id === 'deliver') leaveOutUnready(draft);
  draft.record(
    fact('question.answered', {
      question: question.id,
      choice: choice.id,
      value: choice.value ? value : null,
      by_default: false,
    }),
  );
  return null;
}

function leaveOutUnready(draft: Draft): void {
  const ready = deliverable(draft.run);
  for (const { name } of draft.run.children.filter((child) => !child.left_out && !ready.includes(child))) {
    const change = {
      id: `waiver-${draft.run.waivers.length + 1}`,
      text: `${name} was left out`,
      by: draft.moment.actor,
    };
    draft.record(fact('scope.changed', { ...change, finding_id: '', child: name }));
  }
}

function decideOnPlan(draft: Draft, command: Extract<Command, { type: 'approve' | 'reject' }>): Refusal {
  if (draft.run.stop?.question?.id !== 'approve_plan') return notNow(draft.run, 'no plan waits for approval');
  const [fault] =
    command.type === 'approve' && command.plan && draft.run.routing
      ? splitFaults(command.plan.tasks, repoNames(draft.run))
      : [];
  if (fault) return `The edited plan cannot be split over the repositories. ${fault}`;
  if (command.type === 'reject') draft.record(fact('plan.rejected', { reasons: [command.reason], by: 'person' }));
  else
    draft.record(
      ...(command.plan ? [fact('plan.created', { plan: edited(draft.run, command.plan), source: 'person' })] : []),
      fact('plan.approved', {}),
    );
  return null;
}

/** A feature's own criteria stay in force, and those of the edited plan follow them. */
function edited(run: Run, plan: Plan): Plan {
  if (run.assignment.kind === 'plan') return plan;
  const descriptions = [...new Set([...givenCriteriaOf(run), ...plan.criteria].map(({ description }) => description))];
  const ids = new Map(plan.criteria.map(({ id, description }) => [id, `vc-${descriptions.indexOf(description) + 1}`]));
  return {
    ...plan,
    criteria: descriptions.map((description, index) => ({ id: `vc-${index + 1}`, description })),
    tasks: plan.tasks.map((task) => ({ ...task, criteria: task.criteria.flatMap((id) => ids.get(id) ?? []) })),
  };
}

function resume(draft: Draft, { settings, budget_usd, note, waive, from, drop_from }: Resume): Refusal {
  const { run, moment } = draft;
  if (!awaitsResume(run) && run.state !== 'parked') return notNow(run, 'there is nothing to resume');
  if (from !== null && hasPublishJob(run))
    return `Run ${run.id} is being published, so it cannot take another commit. Next: slipway wait ${run.id}`;
  if (from !== null && !run.target)
    return `Run ${run.id} has no base yet for a commit to build on. Next: slipway resume ${run.id}`;

  const open = run.findings.filter(stands);
  for (const id of new Set(waive.map((typed) => typed.toUpperCase()))) {
    const finding = open.find((candidate) => candidate.id === id);
    if (!finding)
      return `${id} is not an open finding of run ${run.id}. Open: ${open.map((one) => one.id).join(', ') || 'none'}.`;
    if (finding.source === 'verification')
      return `${id} is a failed verification, which cannot be waived: fix it, or resume with --from.`;
    const waiver = {
      id: `waiver-${draft.run.waivers.length + 1}`,
      text: `Waived ${id}: ${finding.title}`,
      by: moment.actor,
    };
    draft.record(fact('scope.changed', { ...waiver, finding_id: id }));
  }
  if (from !== null) draft.cancel(run.jobs);
  draft.record(fact('run.resumed', { settings, budget_usd, note, from, ...(drop_from && { drop_from }) }));
  if (run.contract && isBetweenPhases(run.contract)) draft.record(fact('folder.opened', { all: false }));
  for (const { name } of run.children.filter((child) => hasEndedBadly(child) && !child.left_out))
    draft.record(fact('child.started', { name, run_id: childId(draft.run, name) }));
  return null;
}
