// The entry to the state machine: what one input does to a run, and to its parent or its children.
import {
  describeRefusal,
  isFinished,
  type Commit,
  type FactData,
  type FolderReading,
  type Job,
  type PullFact,
  type Refusal,
  type RunFact,
} from '@slipway/contracts';
import { CHANGE_COMMANDS, readFolder } from './change/commands';
import { CHANGE } from './change/kind';
import type { ChangeRun } from './change/state';
import { advance } from './engine/advance';
import { applyCommand, type Command } from './engine/commands';
import { Draft, type Moment } from './engine/draft';
import { fact } from './engine/fact';
import { applyInput, type RunInput } from './engine/input';
import { required } from './engine/state';
import { applyChildInput } from './parent/child-input';
import { FamilyDraft } from './parent/family-draft';
import { applyQueueCommand } from './queue/commands';
import { applyRepositoriesCommand } from './repositories/commands';
import { childrenAmong, kindCreatedBy, kindOf, PARENT_KINDS, type AnyParentRun, type Run } from './run';

interface Start extends FactData<'run.created'> {
  type: 'start';
  folder?: FolderReading;
  /** The commit that the folder names, where an earlier run still has it. */
  work?: { commit: Commit; base: string };
}

/** All that has happened to the pull request that a completed run delivered. The run publishes what it has not yet. */
interface PullHistory {
  type: 'pull-history';
  facts: PullFact[];
}

export type Input = Start | PullHistory | { type: 'follow' } | RunInput;

/** What an input did to one run. */
export interface Effect {
  run: Run;
  /** The new facts, not yet projected. None, if the input changed nothing: it was late, or a duplicate. */
  events: RunFact[];
  jobs: Job[];
  /** Ids of jobs that are no longer wanted. */
  cancelled: string[];
  /** When to give the run a `timer` input. It replaces any earlier time. */
  wakeAt: string | null;
}

export type Decision =
  /** `message` is the refusal in words. */
  | { type: 'refused'; refusal: Refusal; message: string }
  /** `others` are its parent and children, where they changed too. All have to be stored at once, or none. */
  | ({ type: 'decided'; others: Effect[] } & Effect);

interface ParentCommands {
  apply(family: FamilyDraft<AnyParentRun>, command: Command): Refusal | null;
}

const PARENT_COMMANDS: Record<AnyParentRun['kind'], ParentCommands> = {
  repositories: { apply: applyRepositoriesCommand },
  queue: { apply: applyQueueCommand },
};

/** `related` holds the run's parent and that parent's children, or the run's own children, all from one instant. */
export function decide(run: Run | null, input: Input, moment: Moment, related: readonly Run[] = []): Decision {
  if (run === null && input.type === 'start') return start(input, moment);
  if (run === null || input.type === 'start')
    throw new Error(`Run ${moment.run_id} cannot take the input ${input.type} now.`);

  if (input.type === 'pull-history') return recordPullHistory(run, input, moment);
  if (input.type === 'follow') return follow(run, moment, related);

  if (run.kind !== 'change') {
    const family = familyOf(run, moment, related);
    const refusal = applyInput(family.parent, input, (command) => PARENT_COMMANDS[run.kind].apply(family, command));
    return refusal ? refused(refusal) : advanceFamily(family, family.parent);
  }

  const draft = new Draft(CHANGE, run, moment);
  if (run.parent) {
    const family = familyOf(findParent(run.parent.id, related), moment, related);
    const refusal = applyChildInput(family, draft, input);
    return refusal ? refused(refusal) : advanceFamily(family, draft);
  }

  const refusal = applyInput(draft, input, (command) => applyCommand(draft, command, CHANGE_COMMANDS));
  return refusal ? refused(refusal) : advanceAlone(draft);
}

function start({ type: _, folder, work, ...created }: Start, moment: Moment): Decision {
  const kindName = kindCreatedBy(created);
  if (kindName !== 'change') {
    const kind = PARENT_KINDS[kindName];
    const family = new FamilyDraft(kind, Draft.start(kind, created, moment), []);
    return advanceFamily(family, family.parent);
  }
  const draft = Draft.start(CHANGE, created, moment);
  if (work) draft.record(fact('commit.created', { cause: 'person', ...work, work: null }));
  if (folder) readFolder(draft, folder, created.assignment);
  return advanceAlone(draft);
}

function recordPullHistory(run: Run, { facts }: PullHistory, moment: Moment): Decision {
  if (run.kind !== 'change' || run.state !== 'completed') throw new Error(`Run ${run.id} has delivered nothing.`);
  const draft = new Draft(CHANGE, run, moment);
  draft.record(...facts.slice(run.pull_events));
  return { type: 'decided', ...effectOf(draft), others: [] };
}

/** It takes no step. A run that is unfinished gets a timer at once, and so finds its next time again. */
function follow(run: Run, moment: Moment, related: readonly Run[]): Decision {
  const followed = (one: Run): Effect => {
    const draft = new Draft<Run>(kindOf(one), one, { ...moment, run_id: one.id });
    draft.record(fact('run.followed', {}));
    if (!isFinished(one.state)) draft.wakeAt = moment.time;
    return effectOf(draft);
  };
  const children = run.kind === 'change' ? [] : childrenAmong(run, related);
  return { type: 'decided', ...followed(run), others: children.map(followed) };
}

function findParent(id: string, related: readonly Run[]): AnyParentRun {
  const parents = related.filter((run) => run.kind !== 'change');
  return required(
    parents.find((run) => run.id === id),
    'parent',
  );
}

function familyOf(parent: AnyParentRun, moment: Moment, related: readonly Run[]): FamilyDraft<AnyParentRun> {
  const kind = PARENT_KINDS[parent.kind];
  const draft = new Draft(kind, parent, { ...moment, run_id: parent.id });
  return new FamilyDraft(kind, draft, childrenAmong(parent, related));
}

function advanceAlone(draft: Draft<ChangeRun>): Decision {
  advance(draft);
  return { type: 'decided', ...effectOf(draft), others: [] };
}

/** `addressed` is the draft of the run that the input was for. */
function advanceFamily(family: FamilyDraft<AnyParentRun>, addressed: Draft<Run>): Decision {
  family.advanceAll();
  const drafts: Draft<Run>[] = [family.parent, ...family.childDrafts];
  const others = drafts.filter((draft) => draft !== addressed && draft.events.length > 0);
  return { type: 'decided', ...effectOf(addressed), others: others.map(effectOf) };
}

function effectOf({ run, events, jobs, cancelled, wakeAt }: Draft<Run>): Effect {
  return { run, events, jobs, cancelled, wakeAt };
}

function refused(refusal: Refusal): Decision {
  return { type: 'refused', refusal, message: describeRefusal(refusal) };
}
