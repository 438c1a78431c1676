// Which of a family a person's command is for.
import { isDeepStrictEqual } from 'node:util';
import { carriedOver, outdated } from '../queue/features';
import { isBlocked, isFinished, isWorking, type Assignment, type FeatureQueue } from '@slipway/contracts';
import { aboutOf } from '../about';
import { takeCommand, type Command, type Refusal, type Resume } from '../commands';
import type { Draft } from '../draft';
import type { Family } from './family';
import { kindOf } from './kinds';
import { fact } from '../move';
import { publishedSoFar } from '../pausing';
import { stop } from '../stopping';

const isForOneChild = ({ waive, from, drop_from = false }: Resume): boolean =>
  waive.length > 0 || from !== null || drop_from;

export function steerChild({ parent: { run: parent } }: Family, child: Draft, command: Command): Refusal {
  if (command.type !== 'cancel' && parent.state === 'paused')
    return `Run ${child.run.id} is part of run ${parent.id}, which is paused. Next: ${parent.stop?.next}`;
  if (command.type !== 'cancel' && parent.pausing !== null)
    return `Run ${child.run.id} is part of run ${parent.id}, which is being paused. Next: slipway wait ${parent.id}`;
  if (command.type === 'resume' && command.budget_usd !== null)
    return `One budget covers all of run ${parent.id}. Next: slipway resume ${parent.id} --budget ${command.budget_usd}`;
  return takeCommand(child, command);
}

export function steerParent(family: Family, command: Command): Refusal {
  const { parent } = family;
  const { children, state } = parent.run;
  const asking = children.find(({ run_id }) => run_id === parent.run.stop?.question?.child);
  if (asking && (command.type === 'answer' || command.type === 'approve' || command.type === 'reject'))
    return takeCommand(family.stir(family.child(asking.name)), command);
  if (command.type === 'resume' && !isFinished(state) && isForOneChild(command)) return resumeOne(family, command);
  if (command.type === 'pause' && isWorking(state)) family.pauseChildren();

  if (command.type === 'resubmit' && command.queue && !isFinished(state))
    revise(family, command.queue, command.assignment);
  const refusal = takeCommand(parent, command);
  if (parent.events.some(({ name }) => name === 'run.resumed')) family.resume();
  return refusal;
}

/** A feature whose run was for something other than what the file now asks starts again. */
function revise(family: Family, given: FeatureQueue, assignment: Assignment = family.parent.run.assignment): void {
  const before = family.parent.run.queue;
  const queue = { ...given, features: carriedOver(given.features, before?.features ?? []) };
  if (isDeepStrictEqual(queue, before)) return;
  const runs = new Map(family.parent.run.children.map(({ name }) => [name, family.child(name).run]));
  const restarted = outdated(runs, before?.features ?? [], queue.features);
  for (const child of restarted.map((name) => family.child(name)))
    if (!isFinished(child.run.state))
      stop(child, 'parent', {
        type: 'cancel',
        reason: `Its feature, or one that it builds on, was rewritten.${publishedSoFar(child.run)}`,
      });
  family.report();
  family.parent.record(fact('queue.revised', { ...queue, assignment, restarted }));
}

/** A finding or a commit belongs to one child. */
function resumeOne(family: Family, command: Extract<Command, { type: 'resume' }>): Refusal {
  const { parent } = family;
  const blocked = parent.run.children.filter(({ report }) => isBlocked(report?.summary.state ?? 'pending'));
  const [only] = blocked;
  if (!only || blocked.length > 1) {
    const ids = parent.run.children.map(({ name, run_id }) => `${run_id} (${name})`).join(', ');
    return `--waive and --from are for one stopped child, so give them to its own run: ${ids}.`;
  }
  // The parent's fingerprint covers those of its children, so either will do.
  const about = command.about?.toLowerCase() === aboutOf(parent.run) ? undefined : command.about;
  const refusal = takeCommand(parent, { ...command, waive: [], from: null, about: undefined });
  if (refusal !== null) return refusal;
  const child = family.stir(family.child(only.name));
  family.resume(child);
  const settings = kindOf(parent.run).settings(parent.run, only.name);
  return takeCommand(child, { ...command, about, note: null, budget_usd: null, settings });
}
