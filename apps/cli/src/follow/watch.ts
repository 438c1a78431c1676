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

  /** Shows records until the run is finished or blocked, and returns it as it is then. */
  async untilStopped(): Promise<RunDetail> {
    const look = (): Promise<RunDetail> => this.client.persist(() => this.client.run(this.id));
    let run = await look();
    if (isWorking(run.state)) {
      await this.whileLive(async (signal) => {
        for await (const { item, show } of this.own.live(signal)) {
          show();
          // The event may be from before a resume, so the run itself has the last word.
          if (STOPS.has(item.type) && !isWorking((run = await look()).state)) break;
        }
      });
    }
    await this.showStored();
    return run;
  }

  /** Shows the other records as they come, for as long as `work` takes. A feed that fails ends them all. */
  private async whileLive(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const done = new AbortController();
    const pouring: Promise<void>[] = [];
    const pour = async (source: Tap): Promise<void> => {
      for await (const { show } of source.live(done.signal)) show();
    };
    this.onTap = (added) => void pouring.push(pour(added).catch((error: unknown) => done.abort(error)));
    this.others.forEach(this.onTap);
    try {
      await work(done.signal);
      done.signal.throwIfAborted();
    } finally {
      this.onTap = undefined;
      done.abort();
      await Promise.all(pouring);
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
