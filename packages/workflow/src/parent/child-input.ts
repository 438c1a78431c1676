import type { Refusal } from '@slipway/contracts';
import { CHANGE_COMMANDS } from '../change/commands';
import type { ChangeRun } from '../change/state';
import { applyCommand } from '../engine/commands';
import type { Draft } from '../engine/draft';
import { fact } from '../engine/fact';
import { applyInput, type RunInput } from '../engine/input';
import { childCommandRefusal } from './commands';
import type { FamilyDraft } from './family-draft';

/** Applies an input that is for one of a parent's children. */
export function applyChildInput(family: FamilyDraft, child: Draft<ChangeRun>, input: RunInput): Refusal | null {
  const { parent } = family;
  const { id } = child.run;
  family.include(child);
  const refusal = applyInput(
    child,
    input,
    (command) => childCommandRefusal(parent.run, id, command) ?? applyCommand(child, command, CHANGE_COMMANDS),
  );

  // A parent gets no more reports from a child that it has replaced, so it is told of that child's late costs.
  if (!parent.run.children.some(({ run_id }) => run_id === id)) {
    for (const event of child.events)
      if (event.name === 'job.spent') parent.record(fact('child.spent', { run_id: id, cost: event.data.usage }));
  }
  return refusal;
}
