import { fromCloudEvent, type RunDetail, type RunEvent } from '@slipway/contracts';
import type { Client } from '../client/client';
import { eventsOf } from '../client/feed';

export interface History {
  run: RunDetail;
  events: RunEvent[];
}

/** A queue's run, and that of each feature that has one. */
export interface QueueHistory extends History {
  children: History[];
}

async function historyOf(client: Client, id: string): Promise<History> {
  const run = await client.withReconnect(() => client.run(id));
  const events: RunEvent[] = [];
  for await (const stored of eventsOf(client, id).stored()) {
    const event = fromCloudEvent(stored);
    if (event) events.push(event);
  }
  return { run, events };
}

export async function readHistory(client: Client, id: string): Promise<QueueHistory> {
  const own = await historyOf(client, id);
  const children: History[] = [];
  for (const child of own.run.children) children.push(await historyOf(client, child.id));
  return { ...own, children };
}
