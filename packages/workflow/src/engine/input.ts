import type { Refusal } from '@slipway/contracts';
import type { Command } from './commands';
import type { Draft } from './draft';
import { applyJobUpdate, type JobUpdate } from './job-updates';

/** All that can happen to a run once it exists. A timer only makes the run look again at what is due. */
export type RunInput = JobUpdate | Command | { type: 'timer' };

/** Only a command can be refused. */
export function applyInput(
  draft: Draft,
  input: RunInput,
  applyCommand: (command: Command) => Refusal | null,
): Refusal | null {
  switch (input.type) {
    case 'timer':
      return null;
    case 'job-reported':
    case 'job-spent':
    case 'job-unclaimed':
    case 'job-lost':
      applyJobUpdate(draft, input);
      return null;
    default:
      return applyCommand(input);
  }
}
