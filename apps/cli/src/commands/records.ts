import { isWorking, type StoredTrace } from '@slipway/contracts';
import { connect } from '../client/client';
import { allEvents } from '../client/feed';
import { tellStatus } from '../follow/ending';
import { InterruptHandler } from '../follow/interrupt';
import { Progress } from '../follow/progress';
import { type View, Watch } from '../follow/watch';
import { shorten, childPrefix, clockTime } from '../follow/format';
import { commandLine } from '../invocation';
import type { GlobalOptions } from '../options';
import { print, printJson } from '../output';

interface RecordOptions extends GlobalOptions {
  follow?: boolean;
}

function printTrace({ time, label, kind, text, detail }: StoredTrace, prefix: string): void {
  const kindLabel = kind === 'log' ? '' : `${kind}: `;
  const heading = `${clockTime(time)} ${prefix}${shorten(label)}: ${kindLabel}${shorten(text, Infinity)}`;
  print(heading, kind === 'warning' ? 'warning' : 'plain');
  if (detail) print(detail.trimEnd().replace(/^/gm, '    | '), 'quiet');
}

async function showRecords(prefix: string, options: RecordOptions, view: View): Promise<void> {
  const client = await connect(options);
  const { id, state } = await client.run(prefix);
  if (options.follow) {
    const interrupts = new InterruptHandler(options);
    if (isWorking(state)) interrupts.whileWorking(id);
    else interrupts.onceStopped(id);
  }
  const watch = new Watch(client, id, view);
  await watch.showStored();
  if (options.follow) tellStatus(await watch.untilStopped(), options);
}

export async function logs(prefix: string, options: RecordOptions & { full?: boolean }): Promise<void> {
  const view = (owner: string, progress: Progress): View => ({
    event(event) {
      for (const { text, tone } of options.json ? [] : progress.linesOf(event))
        print(`${clockTime(event.time)} ${owner}${text}`, tone);
    },
    trace(trace) {
      if (options.json) printJson(trace);
      // A prompt or an envelope is all detail, so it is shown only with --full.
      else if (options.full || (trace.kind !== 'prompt' && trace.kind !== 'envelope')) printTrace(trace, owner);
    },
    detail: Boolean(options.full ?? options.json),
    child: (name) => view(owner + childPrefix(name), progress.ofChild()),
  });
  await showRecords(prefix, options, view('', new Progress()));
}

export async function events(prefix: string | undefined, options: RecordOptions): Promise<void> {
  if (prefix !== undefined) return showRecords(prefix, options, { event: printJson });
  const client = await connect(options);
  // A feed waits for a server that is away, and one that was never there should be an error.
  await client.probe();
  if (options.follow) {
    const list = commandLine(options, 'list');
    new InterruptHandler(options).setMessage(`Every run goes on without this command.\nNext: ${list}`);
  }
  const feed = allEvents(client);
  for await (const event of options.follow ? feed.live() : feed.stored()) printJson(event);
}
