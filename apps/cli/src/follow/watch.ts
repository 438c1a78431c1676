import { type CloudEvent, isWorking, type RunDetail, type StoredTrace } from '@slipway/contracts';
import type { Client } from '../client/client';
import type { Feed } from '../client/feed';

const STOPS = new Set(['waiting', 'blocked', 'failed', 'cancelled', 'completed'].map((verb) => `slipway.run.${verb}`));

interface Tap<Item> {
  feed: Feed<Item>;
  show: (item: Item) => void;
}

export interface Watch {
  id: string;
  events: Tap<CloudEvent>;
  traces?: Tap<StoredTrace>;
}

async function pour<Item>(items: AsyncIterable<Item>, show: (item: Item) => void): Promise<void> {
  for await (const item of items) show(item);
}

/** Shows a run's records until it is finished or blocked, and returns it as it is then. */
export async function watch(client: Client, { id, events, traces }: Watch): Promise<RunDetail> {
  const look = (): Promise<RunDetail> => client.persist(() => client.run(id));
  const done = new AbortController();
  const tracing = traces ? pour(traces.feed.live(done.signal), traces.show) : Promise.resolve();

  const untilStopped = async (): Promise<RunDetail> => {
    let run = await look();
    if (!isWorking(run.state)) return run;
    for await (const event of events.feed.live(done.signal)) {
      events.show(event);
      // The event may be from before a resume, so the run itself has the last word.
      if (STOPS.has(event.type) && !isWorking((run = await look()).state)) break;
    }
    return run;
  };

  const [run] = await Promise.all([
    untilStopped().finally(() => done.abort()),
    tracing.catch((error: unknown) => {
      done.abort();
      throw error;
    }),
  ]);
  if (traces) await pour(traces.feed.stored(), traces.show);
  await pour(events.feed.stored(), events.show);
  return run;
}
