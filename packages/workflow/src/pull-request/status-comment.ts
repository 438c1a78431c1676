// The one comment that Slipway keeps up to date on an issue or a pull request.
import { StatusComment, type ForgeAction } from '@slipway/contracts';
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
  const last = item.runs.findLast(({ end }) => end !== null);
  const id = open?.id ?? last?.id;
  if (id === undefined) return null;
  const url = context.public_url && `${context.public_url.replace(/\/+$/, '')}/#/runs/${id}`;
  if (!open) return { id, url, state: last?.end?.passed ? 'completed' : 'failed' };
  // The steps of a working run are not worth an edit each.
  return { id, url, state: open.stop ? open.state : 'coding' };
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
