import { setMaxListeners } from 'node:events';
import { type CloudEvent, EVENTS, isWorking, type RunDetail, type StoredTrace } from '@slipway/contracts';
import type { Client } from '../client/client';
import { eventsOf, tracesOf } from '../client/feed';
import { pourInOrder, type Tap, tap } from './taps';

const STOPS = new Set(['waiting', 'blocked', 'failed', 'cancelled', 'completed'].map((verb) => `slipway.run.${verb}`));

/** What to do with the records of one run. */
export interface View {
  event?: (event: CloudEvent) => void;
  trace?: (trace: StoredTrace) => void;
  /** Whether traces come with their prompts and output. */
  detail?: boolean;
  /** Without it, the run's children are not watched. */
  child?: (name: string) => View;
}

/** The records of a run and of its children, each shown once. */
export class Watch {
  private readonly own: Tap<CloudEvent>;
  private readonly others: Tap[] = [];
  private onTap: ((added: Tap) => void) | undefined;

  constructor(
    private readonly client: Client,
    private readonly id: string,
    view: View,
  ) {
    this.own = this.open(id, view);
  }

  /** Shows the run's own events so far. */
  async showOwnEvents(): Promise<void> {
    await pourInOrder(() => [this.own]);
  }

  /** Shows all that is stored by now. */
  async showStored(): Promise<void> {
    await pourInOrder(() => [this.own, ...this.others]);
  }

  /** Shows records until the run is finished or blocked, and returns it as it is then; or its parent, if that holds it up. */
  async untilStopped(): Promise<RunDetail> {
    let run = await this.look();
    if (isWorking(run.state)) {
      const sources = [this.own, ...(run.parent ? [tap(eventsOf(this.client, run.parent), () => undefined)] : [])];
      await this.whileLive(sources, async ({ type }) => {
        // The event may be from before a resume, so the run itself has the last word.
        const now = STOPS.has(type) ? await this.look() : null;
        if (!now || isWorking(now.state)) return false;
        run = now;
        return true;
      });
    }
    await this.showStored();
    return run;
  }

  /** A child that is ready, or waits for its turn, has no stop of its own while its parent is blocked. */
  private async look(): Promise<RunDetail> {
    const read = (id: string): Promise<RunDetail> => this.client.persist(() => this.client.run(id));
    const run = await read(this.id);
    if (!run.parent || !isWorking(run.state)) return run;
    const parent = await read(run.parent);
    if (isWorking(parent.state)) return run;
    // It may have stopped along with its parent, between the two reads.
    const again = await read(this.id);
    return isWorking(again.state) ? parent : again;
  }

  /** Shows all records as they come, until an event of `sources` is the last. A feed that fails ends them all. */
  private async whileLive(sources: Tap<CloudEvent>[], isLast: (event: CloudEvent) => Promise<boolean>): Promise<void> {
    const done = new AbortController();
    // Each feed of each child listens to it.
    setMaxListeners(0, done.signal);
    const pouring: Promise<void>[] = [];
    const pour = async (source: Tap): Promise<void> => {
      for await (const { show } of source.live(done.signal)) show();
    };
    const heed = async (source: Tap<CloudEvent>): Promise<void> => {
      for await (const { item, show } of source.live(done.signal)) {
        show();
        if (await isLast(item)) return;
      }
    };
    this.onTap = (added) => void pouring.push(pour(added).catch((error: unknown) => done.abort(error)));
    this.others.forEach(this.onTap);
    const heeding = sources.map(heed);
    try {
      await Promise.race(heeding);
      done.signal.throwIfAborted();
    } finally {
      this.onTap = undefined;
      done.abort();
      await Promise.allSettled([...heeding, ...pouring]);
    }
  }

  /** Taps a run's traces, and returns the tap of its events. */
  private open(id: string, view: View): Tap<CloudEvent> {
    if (view.trace) this.add(tap(tracesOf(this.client, id, { detail: view.detail ?? false }), view.trace));
    return tap(eventsOf(this.client, id), (event) => {
      view.event?.(event);
      if (!view.child || event.type !== 'slipway.child.started') return;
      const { name, run_id } = EVENTS['child.started'].parse(event.data);
      this.add(this.open(run_id, view.child(name)));
    });
  }

  private add(added: Tap): void {
    this.others.push(added);
    this.onTap?.(added);
  }
}
