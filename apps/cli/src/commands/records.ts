import type { StoredTrace } from '@slipway/contracts';
import { connect } from '../client/client';
import { allEvents } from '../client/feed';
import { type View, Watch } from '../follow/watch';
import { brief, childPrefix, clockTime } from '../follow/words';
import type { GlobalOptions } from '../options';
import { print, printJson } from '../output';

interface RecordOptions extends GlobalOptions {
  follow?: boolean;
}

function printTrace({ time, label, kind, text, detail }: StoredTrace, prefix: string): void {
  const heading = `${clockTime(time)} ${prefix}${brief(label)}: ${kind === 'log' ? '' : `${kind}: `}${brief(text, Infinity)}`;
  print(heading, kind === 'warning' ? 'warning' : 'plain');
  if (detail) print(detail.trimEnd().replace(/^/gm, '    | '), 'quiet');
}

async function showRecords(prefix: string, options: RecordOptions, view: View): Promise<void> {
  const client = await connect(options);
  const watch = new Watch(client, (await client.run(prefix)).id, view);
  await watch.showStored();
  if (options.follow) await watch.untilStopped();
}

export async function logs(prefix: string, options: RecordOptions & { full?: boolean }): Promise<void> {
  const view = (owner: string): View => ({
    trace: (trace) => (options.json ? printJson(trace) : printTrace(trace, owner)),
    detail: Boolean(options.full ?? options.json),
    child: (name) => view(owner + childPrefix(name)),
  });
  await showRecords(prefix, options, view(''));
}

export async function events(prefix: string | undefined, options: RecordOptions): Promise<void> {
  if (prefix !== undefined) return showRecords(prefix, options, { event: printJson });
  const client = await connect(options);
  // A feed waits for a server that is away, and one that was never there should be an error.
  await client.probe();
  const feed = allEvents(client);
  for await (const event of options.follow ? feed.live() : feed.stored()) printJson(event);
}
