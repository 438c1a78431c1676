// What people can tell a run. Each function gives the reason why a command is refused, or null once it is applied.
import {
  isBlocked,
  isFinished,
  isWorking,
  type Assignment,
  type FactData,
  type FeatureQueue,
  type FolderReading,
  type NextAction,
  type Plan,
  type Refusal,
  type RunOptions,
  type Settings,
} from '@slipway/contracts';
import type { Draft } from './draft';
import { fact } from './fact';
import { currentFingerprint } from './fingerprint';
import { cancel, pause, pauseStop } from './pause';
import type { BaseRun } from './state';
import { stop } from './stop';

export interface Resume {
  type: 'resume';
  settings: Settings;
  budget_usd: number | null;
  note: string | null;
  waive: string[];
  from: string | null;
  drop_from?: boolean | undefined;
  verify?: string | undefined;
  tolerate_failing?: boolean | undefined;
}

/** The run's input was handed in again. */
export interface Resubmit {
  type: 'resubmit';
  settings: Settings;
  options: RunOptions;
  assignment?: Assignment;
  queue?: FeatureQueue | undefined;
  folder?: FolderReading | undefined;
}

/** `plan` is a person's edited version. */
export type PlanDecision = { type: 'approve'; plan: Plan | null } | { type: 'reject'; reason: string };

/** `at_once` does not wait for a push. It is for when that job's result can never be taken. */
type Pause = { type: 'pause'; at_once?: true };
type Answer = { type: 'answer'; choice: string; value: string | null };

export type Command = (Resume | Resubmit | PlanDecision | Pause | Answer | { type: 'cancel' }) & {
  /** The fingerprint of what the person saw. */
  about?: string | undefined;
};

/** What differs between the kinds of run. Each is called only once the checks that all kinds share have passed. */
export interface CommandHandlers<Run extends BaseRun> {
  resubmit(draft: Draft<Run>, command: Resubmit): Refusal | null;
  resume(draft: Draft<Run>, command: Resume): Refusal | null;
  /** Left out, an answer is only recorded. */
  answer?(draft: Draft<Run>, answer: FactData<'question.answered'>): Refusal | null;
  /** Left out by a kind that has no plan. */
  decideOnPlan?(draft: Draft<Run>, decision: PlanDecision): Refusal | null;
}

export function refuse(reason: string, next_action: NextAction | null = null): Refusal {
  return { reason, next_action };
}

export function refuseInThisState({ id, state, stop }: BaseRun, consequence: string): Refusal {
  const next_action = stop?.next_action ?? { type: isWorking(state) ? 'wait' : 'read_result', run_id: id };
  return refuse(`Run ${id} is ${state}, so ${consequence}.`, next_action);
}

export function applyCommand<Run extends BaseRun>(
  draft: Draft<Run>,
  command: Command,
  handlers: CommandHandlers<Run>,
): Refusal | null {
  const { run, moment } = draft;
  if (isFinished(run.state)) return refuseInThisState(run, 'it has ended');
  if (command.about !== undefined && !isCurrent(draft, command.about)) return refuseAsStale(run, command.about);
  switch (command.type) {
    case 'pause':
      if (!isWorking(run.state)) return refuseInThisState(run, 'there is nothing to pause');
      if (command.at_once) stop(draft, 'pause', pauseStop(draft, moment.actor));
      else pause(draft);
      return null;
    case 'cancel':
      cancel(draft);
      return null;
    case 'answer':
      return answer(draft, command, handlers);
    case 'approve':
    case 'reject':
      return decideOnPlan(draft, command, handlers);
    case 'resume':
      return handlers.resume(draft, command);
    case 'resubmit':
      return handlers.resubmit(draft, command);
  }
}

/** Whether `about` is the fingerprint of what the run asks now. */
export function isCurrent({ run, kind }: Draft, about: string): boolean {
  return about.toLowerCase() === currentFingerprint(run, (blocked, question) => kind.fingerprint(blocked, question));
}

function refuseAsStale({ id, state }: BaseRun, about: string): Refusal {
  const now = isBlocked(state) ? 'What it asks has changed since' : `It is ${state} now`;
  const reason = `Run ${id} is not waiting for a decision about ${about}, so nothing was done. ${now}.`;
  return refuse(reason, { type: 'read_status', run_id: id });
}

function answer<Run extends BaseRun>(
  draft: Draft<Run>,
  { choice: typed, value }: Answer,
  handlers: CommandHandlers<Run>,
): Refusal | null {
  const { run } = draft;
  if (!run.stop?.question) return refuseInThisState(run, 'it has no question');
  const { question, next_action } = run.stop;
  const choice = question.choices.find(({ id }) => id === typed.trim().toLowerCase());
  if (!choice) return refuse(`"${typed}" is not one of the choices.`, next_action);
  if (choice.value && !value)
    return refuse(`The choice ${choice.id} needs a value: give it with --value ${choice.value}.`, next_action);

  if (question.id === 'approve_plan') {
    const decision: PlanDecision =
      choice.id === 'approve' ? { type: 'approve', plan: null } : { type: 'reject', reason: value ?? '' };
    return decideOnPlan(draft, decision, handlers);
  }
  const answered = {
    question: question.id,
    choice: choice.id,
    value: choice.value ? value : null,
    by_default: false,
    ...(question.job && { job: question.job }),
  };
  if (handlers.answer) return handlers.answer(draft, answered);
  draft.record(fact('question.answered', answered));
  return null;
}

function decideOnPlan<Run extends BaseRun>(
  draft: Draft<Run>,
  decision: PlanDecision,
  handlers: CommandHandlers<Run>,
): Refusal | null {
  if (draft.run.stop?.question?.id === 'approve_plan' && handlers.decideOnPlan)
    return handlers.decideOnPlan(draft, decision);
  return refuseInThisState(draft.run, 'no plan waits for approval');
}
