import { setMaxListeners } from 'node:events';
import { type CloudEvent, EVENTS, isWorking, type RunDetail, type StoredTrace } from '@slipway/contracts';
import type { Client } from '../client/client';
import { eventsOf, tracesOf } from '../client/feed';
import { showInOrder, type ShownFeed, showWith } from './shown-feed';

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
  private readonly ownEvents: ShownFeed<CloudEvent>;
  private readonly otherFeeds: ShownFeed[] = [];
  private onFeedAdded: ((added: ShownFeed) => void) | undefined;

  constructor(
    private readonly client: Client,
    private readonly id: string,
    view: View,
  ) {
    this.ownEvents = this.open(id, view);
  }

  /** Shows the run's own events so far. */
  async showOwnEvents(): Promise<void> {
    await showInOrder(() => [this.ownEvents]);
  }

  /** Shows all that is stored by now. */
  async showStored(): Promise<void> {
    await showInOrder(() => [this.ownEvents, ...this.otherFeeds]);
  }

  /**
   * Shows records until the run is finished or blocked, and returns the run. If it is a child that is only waiting for
   * its stopped parent, this returns the parent.
   */
  async untilStopped(): Promise<RunDetail> {
    let run = await this.readRun();
    if (isWorking(run.state)) {
      const sources = [
        this.ownEvents,
        ...(run.parent ? [showWith(eventsOf(this.client, run.parent), () => undefined)] : []),
      ];
      await this.showLiveUntil(sources, async ({ type }) => {
        // The event may be from before a resume, so the run's current state decides.
        const now = STOPS.has(type) ? await this.readRun() : null;
        if (!now || isWorking(now.state)) return false;
        run = now;
        return true;
      });
    }
    await this.showStored();
    return run;
  }

  /**
   * The run, or its parent if only that has stopped. A child that is ready, or is waiting for its turn, does not stop
   * when its parent is blocked.
   */
  private async readRun(): Promise<RunDetail> {
    const read = (id: string): Promise<RunDetail> => this.client.withReconnect(() => this.client.run(id));
    const run = await read(this.id);
    if (!run.parent || !isWorking(run.state)) return run;
    const parent = await read(run.parent);
    if (isWorking(parent.state)) return run;
    // It may have stopped along with its parent, between the two reads.
    const again = await read(this.id);
    return isWorking(again.state) ? parent : again;
  }

  /** Shows all records as they come, until `isLast` accepts an event of `sources`. If one feed fails, all are ended. */
  private async showLiveUntil(
    sources: ShownFeed<CloudEvent>[],
    isLast: (event: CloudEvent) => Promise<boolean>,
  ): Promise<void> {
    const done = new AbortController();
    // Each feed of each child listens to it.
    setMaxListeners(0, done.signal);
    const showing: Promise<void>[] = [];
    const showLive = async (source: ShownFeed): Promise<void> => {
      for await (const { show } of source.live(done.signal)) show();
    };
    const showUntilLast = async (source: ShownFeed<CloudEvent>): Promise<void> => {
      for await (const { item, show } of source.live(done.signal)) {
        show();
        if (await isLast(item)) return;
      }
    };
    this.onFeedAdded = (added) => void showing.push(showLive(added).catch((error: unknown) => done.abort(error)));
    this.otherFeeds.forEach(this.onFeedAdded);
    const awaitingLast = sources.map(showUntilLast);
    try {
      await Promise.race(awaitingLast);
      done.signal.throwIfAborted();
    } finally {
      this.onFeedAdded = undefined;
      done.abort();
      await Promise.allSettled([...awaitingLast, ...showing]);
    }
  }

  /** Adds the feed of a run's traces, and returns the feed of its events. */
  private open(id: string, view: View): ShownFeed<CloudEvent> {
    if (view.trace) this.add(showWith(tracesOf(this.client, id, { detail: view.detail ?? false }), view.trace));
    return showWith(eventsOf(this.client, id), (event) => {
      view.event?.(event);
      if (!view.child || event.type !== 'slipway.child.started') return;
      const { name, run_id } = EVENTS['child.started'].parse(event.data);
      this.add(this.open(run_id, view.child(name)));
    });
  }

  private add(added: ShownFeed): void {
    this.otherFeeds.push(added);
    this.onFeedAdded?.(added);
  }
}
