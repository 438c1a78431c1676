// The one comment that Slipway keeps up to date on an issue or a pull request.
import { StatusComment, type ForgeAction } from '@slipway/contracts';
import { runUrlOf } from '../change/pull/kinds';
import { sha256 } from '../engine/identity';
import type { Context } from './context';
import type { Item } from './item';
import { currentRun, stopHashOf } from './item-runs';

export const HELP = [
  'After `/slipway`, write what to change, or one of `check`, `stop` and `resume`.',
  'A run that waits takes `approve`, `reject REASON` or `answer CHOICE`.',
].join(' ');

function runOf(item: Item, context: Context): StatusComment['run'] {
  const open = currentRun(item, context);
  const last = item.runs.findLast(({ end }) => end?.state);
  const id = open?.id ?? last?.id;
  // The steps of a working run are not worth an edit each.
  const state = open ? (open.stop ? open.state : 'pending') : last?.end?.state;
  if (!id || !state) return null;
  return { id, state, url: runUrlOf({ id, settings: context }) ?? null };
}

/** Parsing puts the keys in one order, whether or not the comment has been stored. */
const hashOf = (comment: StatusComment): string => sha256(JSON.stringify(StatusComment.parse(comment)));

/** The action that brings the comment up to date, unless it is. */
export function say(item: Item, used: StatusComment['used'], context: Context): ForgeAction[] {
  const stop = currentRun(item, context)?.stop ?? null;
  const comment = { standing: item.standing, reply: item.reply, run: runOf(item, context), stop, used };
  return item.said?.comment === hashOf(comment) ? [] : [{ type: 'say', comment }];
}

/** `shown` is false if the forge refused the comment. It is then tried again only when there is more to say. */
export function said<Some extends Item>(item: Some, comment: StatusComment, shown: boolean): Some {
  const stop = shown && comment.run ? stopHashOf({ id: comment.run.id, stop: comment.stop }) : null;
  return { ...item, said: { comment: hashOf(comment), stop } };
}
