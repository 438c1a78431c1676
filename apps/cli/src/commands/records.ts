import type { StoredTrace } from '@slipway/contracts';
import { connect } from '../client/client';
import { allEvents, eventsOf, tracesOf } from '../client/feed';
import { watch } from '../follow/watch';
import { brief, clockTime } from '../follow/words';
import type { GlobalOptions } from '../options';
import { print, printJson } from '../output';

interface RecordOptions extends GlobalOptions {
  follow?: boolean;
}

function printTrace({ time, label, kind, text, detail }: StoredTrace): void {
  const heading = `${clockTime(time)} ${brief(label)}: ${kind === 'log' ? '' : `${kind}: `}${brief(text, Infinity)}`;
  print(heading, kind === 'warning' ? 'warning' : 'plain');
  if (detail) print(detail.trimEnd().replace(/^/gm, '    | '), 'quiet');
}

export async function logs(prefix: string, options: RecordOptions & { full?: boolean }): Promise<void> {
  const client = await connect(options);
  const { id } = await client.run(prefix);
  const feed = tracesOf(client, id, { detail: Boolean(options.full ?? options.json) });
  const show = options.json ? printJson : printTrace;
  if (options.follow) await watch(client, { id, events: { feed: eventsOf(client, id), show: () => {} }, traces: { feed, show } });
  else for await (const trace of feed.stored()) show(trace);
}

export async function events(prefix: string | undefined, options: RecordOptions): Promise<void> {
  const client = await connect(options);
  if (prefix === undefined) {
    // A feed waits for a server that is away, and one that was never there should be an error.
    await client.probe();
    const feed = allEvents(client);
    for await (const event of options.follow ? feed.live() : feed.stored()) printJson(event);
    return;
  }
  const { id } = await client.run(prefix);
  const feed = eventsOf(client, id);
  if (options.follow) await watch(client, { id, events: { feed, show: printJson } });
  else for await (const event of feed.stored()) printJson(event);
}
