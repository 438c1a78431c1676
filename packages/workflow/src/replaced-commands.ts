// Where a run is judged by other commands than the repository's own.
import type { ReplacedCommand } from '@slipway/contracts';
import type { Run } from './run';
import { commandsOf, has } from './view';

/** A command that is given where the repository has none replaces nothing. */
export function replacedCommandsOf(run: Run): ReplacedCommand[] {
  if (!run.inspection || !has(run, 'accept')) return [];
  const used = commandsOf(run);
  const own = commandsOf({ ...run, options: { ...run.options, setup: undefined, verify: undefined }, answers: {} });
  const replaced = (['verify', 'setup'] as const).flatMap((purpose) => {
    const command = own[purpose];
    return command === null || command.trim() === used[purpose]?.trim()
      ? []
      : [{ purpose, command, by: used[purpose] }];
  });
  const running = [used.verify, ...Object.values(used.checks)];
  const dropped = Object.values(own.checks).filter((command) => !running.includes(command));
  return [...replaced, ...dropped.map((command) => ({ purpose: 'check' as const, command, by: null }))];
}
