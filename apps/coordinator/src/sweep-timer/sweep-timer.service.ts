import { Injectable } from '@nestjs/common';

/** How often the reconciler sweeps while any job is open. */
export const BUSY_SWEEP_MS = 5000;
/** How soon the reconciler sweeps after something has failed. */
export const RETRY_SWEEP_MS = 1000;

/** `setTimeout` cannot wait for more than 24 days. The sweep after this one asks again for whatever is due later. */
const MAX_DELAY_MS = 86_400_000;

/** Says when the reconciler sweeps next. A service that knows of a deadline or of a failure brings that forward. */
@Injectable()
export class SweepTimer {
  private onDue: ((dueAt: number) => void) | null = null;
  private timer: NodeJS.Timeout | undefined;
  private dueAt = Infinity;

  start(onDue: (dueAt: number) => void): void {
    this.onDue = onDue;
    this.sweepWithin(0);
  }

  sweepWithin(delayMs: number): void {
    const boundedMs = Math.min(Math.max(delayMs, 0), MAX_DELAY_MS);
    const dueAt = Date.now() + boundedMs;
    if (!this.onDue || dueAt >= this.dueAt) return;
    clearTimeout(this.timer);
    this.dueAt = dueAt;
    this.timer = setTimeout(() => {
      this.dueAt = Infinity;
      this.onDue?.(dueAt);
    }, boundedMs);
  }

  stop(): void {
    this.onDue = null;
    clearTimeout(this.timer);
  }
}
