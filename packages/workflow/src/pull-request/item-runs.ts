// Starts and steers the runs of an issue or a pull request, and notes how they end.
import { isFinished, StatusComment, type ForgeCommand, type Origin } from '@slipway/contracts';
import { sha256 } from '../engine/identity';
import { steeringFor, type Command } from './commands';
import type { Context } from './context';
import { openRuns, withOrder, withReply, type Item, type ItemRun, type Order, type RunType } from './item';
import type { RunView } from './run-view';

export interface NewRun {
  type: RunType;
  by: string | null;
  instruction: string;
  origin: Origin;
  head: string | null;
}

/** The run's id is settled here, so that an order which is carried out twice starts one run. */
export function startRun<Some extends Item>(item: Some, wanted: NewRun, { time }: Context): Some {
  const { type, by, instruction, origin, head } = wanted;
  const id = sha256(JSON.stringify([origin.url, item.runs.length, time])).slice(0, 12);
  const started = { ...item, runs: [...item.runs, { id, type, by, head, end: null }] };
  return withOrder(started, { type: 'start', run_id: id, by, run_type: type, instruction, origin });
}

export function cancelRun<Some extends Item>(item: Some, run_id: string, by: string | null): Some {
  const isOrdered = item.orders.some(
    (one) => one.run_id === run_id && one.type === 'steer' && one.steering.type === 'cancel',
  );
  return isOrdered ? item : withOrder(item, { type: 'steer', run_id, by, steering: { type: 'cancel' }, after: 0 });
}

export function cancelRuns<Some extends Item>(item: Some, by: string | null): Some {
  return openRuns(item).reduce((soFar, { id }) => cancelRun(soFar, id, by), item);
}

/** The run that the item waits for. Null if there is none, or it is yet to be started. */
export function currentRun(item: Item, { runs }: Context): RunView | null {
  return runs.get(openRuns(item)[0]?.id ?? '') ?? null;
}

export function stopHashOf(run: Pick<RunView, 'id' | 'stop'> | null): string | null {
  return run?.stop ? sha256(JSON.stringify([run.id, StatusComment.shape.stop.parse(run.stop)])) : null;
}

/** Null unless a run waits for a person. It takes only a comment that was written while its stop could be read. */
export function steerWaitingRun<Some extends Item>(
  item: Some,
  { command, by }: Pick<ForgeCommand, 'by'> & { command: Command },
  context: Context,
): Some | null {
  const run = currentRun(item, context);
  if (!run?.stop || item.orders.some(({ run_id }) => run_id === run.id)) return null;
  if (item.said?.stop !== stopHashOf(run))
    return withReply(
      item,
      by,
      'That was written before the run stopped as shown here. Comment again if it still holds.',
    );
  const steering = steeringFor(command, run.stop);
  if (typeof steering === 'string') return withReply(item, by, steering);
  return withOrder(item, { type: 'steer', run_id: run.id, by, steering, after: run.sequence });
}

function withEnd<Some extends Item>(item: Some, id: string, end: ItemRun['end']): Some {
  return { ...item, runs: item.runs.map((run) => (run.id === id ? { ...run, end } : run)) };
}

/** The open runs that have ended by now, and the item that knows so. */
export function settleRuns<Some extends Item>(item: Some, { runs }: Context): { item: Some; ended: RunView[] } {
  const ended = openRuns(item)
    .flatMap(({ id }) => runs.get(id) ?? [])
    .filter(({ state }) => isFinished(state));
  const settle = (soFar: Some, { id, state, reason, usd }: RunView): Some =>
    withEnd(soFar, id, { state, reason: reason ?? '', usd });
  return { item: ended.reduce(settle, item), ended };
}

/** `refusal` says why the order could not be carried out. */
export function orderCarriedOut<Some extends Item>(item: Some, refusal: string | null): Some {
  const [order, ...orders] = item.orders;
  const rest = { ...item, orders };
  return order && refusal !== null ? refused(rest, order, refusal) : rest;
}

function refused<Some extends Item>(item: Some, order: Order, refusal: string): Some {
  if (order.type === 'start') return withEnd(item, order.run_id, { state: null, reason: refusal, usd: 0 });
  return order.by === null ? item : withReply(item, order.by, refusal);
}

/** How the latest run stands, if it is open or has ended badly. */
export function runStanding(item: Item, context: Context): string | null {
  const run = openRuns(item)[0] ?? item.runs.at(-1);
  if (!run || run.end?.state === 'completed') return null;
  const name = { issue: 'The run', revision: 'A revision', check: 'A check' }[run.type];
  if (run.end) return `${name} ${run.end.state === null ? 'could not start' : 'has ended'}. ${run.end.reason}`;
  const view = context.runs.get(run.id);
  return view?.stop ? `${name} waits for a person. ${view.reason}` : `${name} is at work.`;
}
