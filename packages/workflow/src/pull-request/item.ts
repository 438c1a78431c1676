// What Slipway keeps of anything that it watches on a forge: an issue or a pull request.
import { Origin, RunState, StatusComment, type ForgeAction } from '@slipway/contracts';
import * as z from 'zod';

export const Steering = z.discriminatedUnion('type', [
  z.object({ type: z.literal('approve') }),
  z.object({ type: z.literal('reject'), reason: z.string() }),
  z.object({ type: z.literal('answer'), choice: z.string(), value: z.string().nullable() }),
  z.object({ type: z.literal('resume'), note: z.string().nullable() }),
  z.object({ type: z.literal('cancel') }),
]);
export type Steering = z.infer<typeof Steering>;

export const RunType = z.enum(['issue', 'revision', 'check']);
export type RunType = z.infer<typeof RunType>;

/** `by` is the writer who asked, and null if Slipway acts by itself. */
const AnyOrder = z.object({ run_id: z.string(), by: z.string().nullable() });

/** What is to be done to a run. It is stored before it is carried out, and carrying it out twice does no harm. */
export const Order = z.discriminatedUnion('type', [
  AnyOrder.extend({ type: z.literal('start'), run_type: RunType, instruction: z.string(), origin: Origin }),
  /** It is void if the run has changed its state since its event `after`, unless it cancels the run. */
  AnyOrder.extend({ type: z.literal('steer'), steering: Steering, after: z.int() }),
]);
export type Order = z.infer<typeof Order>;

/** A run that works, or has worked, on the item. */
const ItemRun = z.object({
  id: z.string(),
  type: RunType,
  /** The writer who asked for it on the forge. */
  by: z.string().nullable(),
  /** Of a run that the item has started on a pull request: the head that it began from. */
  head: z.string().nullable(),
  /** `state` is null if the run could not be started. */
  end: z.object({ state: RunState.nullable(), reason: z.string(), usd: z.number() }).nullable(),
});
export type ItemRun = z.infer<typeof ItemRun>;

export const Item = z.object({
  number: z.int(),
  /** Null until it has been seen. */
  url: z.string().nullable(),

  /** When it last changed, by the forge's list. */
  listed_at: z.string().nullable(),
  /** Nothing is decided on a sighting that is not fresh. `asked`: a look is under way that can make it so. */
  freshness: z.enum(['fresh', 'stale', 'asked']),
  fingerprint: z.string().nullable(),
  /** How many looks in a row have found it changed, and so have left their actions undone. */
  overtaken: z.int(),
  quiet_since: z.string(),
  looked_at: z.string(),
  /** When to look again, for what the forge's list does not show. */
  look_at: z.string().nullable(),
  /** Why the last look or write failed. Nothing more is asked before `retry_at`. */
  problem: z.object({ text: z.string(), retry_at: z.string().nullable() }).nullable(),

  /** Keys of what is done only once, such as obeying one comment, or mending one check of one commit. */
  done: z.array(z.string()),
  runs: z.array(ItemRun),
  orders: z.array(Order),

  standing: z.string(),
  reply: StatusComment.shape.reply,
  /** Whether somebody has addressed Slipway there. */
  addressed: z.boolean(),
  /** Hashes of what the status comment says, and of the stop of a run that it shows. */
  said: z.object({ comment: z.string(), stop: z.string().nullable() }).nullable(),
});
export type Item = z.infer<typeof Item>;

/** An item after a decision, and what it asks of the forge. */
export interface Advanced<Some extends Item> {
  item: Some;
  actions: ForgeAction[];
}

export function newItem(number: number, time: string): Item {
  return {
    number,
    url: null,
    listed_at: null,
    freshness: 'stale',
    fingerprint: null,
    overtaken: 0,
    quiet_since: time,
    looked_at: time,
    look_at: null,
    problem: null,
    done: [],
    runs: [],
    orders: [],
    standing: 'Slipway has yet to look at it.',
    reply: null,
    addressed: false,
    said: null,
  };
}

export function withDone<Some extends Item>(item: Some, keys: readonly string[]): Some {
  return { ...item, done: [...new Set([...item.done, ...keys])] };
}

export function withOrder<Some extends Item>(item: Some, order: Order): Some {
  return { ...item, orders: [...item.orders, order] };
}

export function withReply<Some extends Item>(item: Some, to: string, text: string): Some {
  return { ...item, reply: { to, text } };
}

export function stale<Some extends Item>(item: Some): Some {
  return { ...item, freshness: 'stale' };
}

export function openRuns({ runs }: Item): ItemRun[] {
  return runs.filter(({ end }) => end === null);
}
