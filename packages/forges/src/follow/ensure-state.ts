// Changes to a pull request or an issue that are safe to repeat: each reads how things stand first.
import { type MergeMethod, shortSha } from '@slipway/contracts';
import type { PullView } from '../adapters/follow-types';
import { refusalIn, TransientError } from '../errors';
import { isRed } from './activity';
import type { Writing } from './clients';

export async function rerun({ reader, writer }: Writing, pull: PullView, names: readonly string[]): Promise<void> {
  for (const name of names) {
    // Running one check again may restart others with it.
    const check = (await reader.follow.checks({ pull })).find((one) => one.name === name);
    if (check?.canRerun && isRed(check)) await (await writer()).follow.rerun(check);
  }
}

export async function retarget({ reader, writer }: Writing, { number }: PullView, base: string): Promise<void> {
  if ((await reader.follow.pull(number)).base !== base) await (await writer()).follow.retarget(number, base);
}

export async function closeIssue({ reader, writer }: Writing, number: number): Promise<void> {
  if ((await reader.follow.issue(number)).state === 'open') await (await writer()).follow.closeIssue(number);
}

export async function merge(
  { reader, writer }: Writing,
  pull: PullView,
  method: MergeMethod,
): Promise<PullView | { refused: string }> {
  const before = outcomeOf(pull, await reader.follow.pull(pull.number));
  if (before) return before;
  let refused: string | null = null;
  try {
    await (await writer()).follow.merge(pull, method);
  } catch (error) {
    refused = refusalIn(error);
    if (refused === null) throw error;
  }
  const after = outcomeOf(pull, await reader.follow.pull(pull.number));
  if (after) return after;
  if (refused !== null) return { refused };
  throw new TransientError(`${pull.url} does not show as merged yet: try again later.`);
}

/** Null while the pull request is open, and is as it was when the merge was decided on. */
function outcomeOf(wanted: PullView, now: PullView): PullView | { refused: string } | null {
  if (now.head !== wanted.head) return { refused: `its head is now ${shortSha(now.head)}` };
  if (now.base !== wanted.base) return { refused: `its base is now ${now.base}` };
  if (now.state === 'closed') return { refused: 'it is closed' };
  return now.state === 'merged' ? now : null;
}
