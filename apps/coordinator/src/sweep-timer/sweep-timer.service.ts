import { Injectable } from '@nestjs/common';

/** The coordinator's one timer. Whoever knows of something that will need the reconciler brings it forward. */
@Injectable()
export class SweepTimer {
  private ring: ((dueAt: number) => void) | null = null;
  private timer: NodeJS.Timeout | undefined;
  private dueAt = Infinity;

  start(ring: (dueAt: number) => void): void {
    this.ring = ring;
    this.within(0);
  }

  within(delayMs: number): void {
    // Far-off times wait for a later ring, which keeps every delay within what a timer can hold.
    const boundedMs = Math.min(Math.max(delayMs, 0), 86_400_000);
    const dueAt = Date.now() + boundedMs;
    if (!this.ring || dueAt >= this.dueAt) return;
    clearTimeout(this.timer);
    this.dueAt = dueAt;
    this.timer = setTimeout(() => {
      this.dueAt = Infinity;
      this.ring?.(dueAt);
    }, boundedMs);
  }

  stop(): void {
    this.ring = null;
    clearTimeout(this.timer);
  }
}
