import { clipAtWord, oneLine } from '@slipway/contracts';
import type { Definition } from './definition';

const MAX_QUOTED = 3;
const MAX_QUOTE_LENGTH = 120;

/** Python's tokens have the length of each block, such as `{2}`, which is no part of the code. */
function quote(text: string): string {
  const code = oneLine(text).replaceAll(/(?<=:) \{\d+\}/g, '');
  return `\`${clipAtWord(code.replaceAll('`', "'"), MAX_QUOTE_LENGTH)}\``;
}

function list(settings: readonly string[]): string {
  const more = settings.length > MAX_QUOTED ? ` and ${settings.length - MAX_QUOTED} more` : '';
  return settings.slice(0, MAX_QUOTED).map(quote).join(', ') + more;
}

/** What `settings` has more often than `others`. */
function beyond(settings: readonly string[], others: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const other of others) left.set(other, (left.get(other) ?? 0) + 1);
  return settings.filter((setting) => {
    const times = left.get(setting) ?? 0;
    left.set(setting, times - 1);
    return times <= 0;
  });
}

export interface Difference {
  before: readonly string[];
  after: readonly string[];
}

function predicate({ before, after }: Difference, isRun: boolean): string {
  const [lost, gained] = [beyond(before, after), beyond(after, before)];
  if (isRun && after.length === 0) return `is gone; it was ${list(lost)}`;
  if (isRun && before.length === 0) return `is new: ${list(gained)}`;
  if (lost.length === 0) return gained.length === 0 ? 'has its lines in another order' : `now also has ${list(gained)}`;
  if (gained.length === 0) return `no longer has ${list(lost)}`;
  if (before.length === 1 && after.length === 1) return `was ${list(lost)} and is now ${list(gained)}`;
  return `had ${list(lost)} and now has ${list(gained)}`;
}

/** `command` is one that the definition belongs to. */
export function describeEdit({ what, isRun }: Definition, difference: Difference, command: string | undefined): string {
  const use = command === undefined ? '' : `, which ${quote(command)} ${isRun ? 'runs' : 'uses'},`;
  return `${what}${use} ${predicate(difference, isRun)}.`;
}
