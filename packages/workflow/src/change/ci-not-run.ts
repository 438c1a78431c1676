import { clip } from '@slipway/contracts';
import { hasStep } from '../engine/state';
import { commandsOf } from './repo-commands';
import type { ChangeRun } from './state';

/** A residual risk is cut at 500 characters, and the count of the rest must survive that. */
const MAX_LIST_LENGTH = 400;

/** Cuts a long command, and keeps the reason that follows it. */
function shorten(entry: string): string {
  return clip(
    entry.replace(/^`(.*)`/s, (_, command: string) => `\`${clip(command, 100)}\``),
    200,
  );
}

/** The checks of the repository's CI that this run leaves out, each with the reason. */
export function ciNotRunOf(run: ChangeRun): string[] {
  if (!run.inspection?.ci_not_run || !hasStep(run, 'accept')) return [];
  // A flag or a contract can ask for a command that the inspection expected to be left out.
  const { verify, checks } = commandsOf(run);
  const running = [verify, ...Object.values(checks)];
  return run.inspection.ci_not_run
    .filter((entry) => !running.some((command) => entry.startsWith(`\`${command}\``)))
    .map(shorten);
}

/** One risk that names them all. */
export function ciNotRunRisks(run: ChangeRun): string[] {
  const left = ciNotRunOf(run);
  if (left.length === 0) return [];
  const shown = left.filter((_, index) => left.slice(0, index + 1).join('; ').length <= MAX_LIST_LENGTH);
  const more = shown.length < left.length ? `; and ${left.length - shown.length} more` : '';
  return [`The repository's CI has checks that were not run: ${shown.join('; ')}${more}.`];
}
