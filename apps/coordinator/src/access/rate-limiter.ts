const MINUTE_MS = 60_000;

/** A token bucket for each key: it holds one minute's worth, and fills evenly. */
export class RateLimiter {
  /** When each bucket will be full again. */
  private readonly fullAt = new Map<string, number>();
  private sweptAt = 0;

  constructor(readonly perMinute: number) {}

  /** Takes one from the key's bucket and returns 0. If the bucket is empty, returns the whole seconds to wait. */
  take(key: string, nowMs: number): number {
    this.sweep(nowMs);
    const fullAt = Math.max(this.fullAt.get(key) ?? 0, nowMs) + MINUTE_MS / this.perMinute;
    // Rounded, since in floating point a minute's shares may not add up to exactly a minute.
    const overMs = Math.round(fullAt - nowMs - MINUTE_MS);
    if (overMs > 0) return Math.ceil(overMs / 1000);
    this.fullAt.set(key, fullAt);
    return 0;
  }

  private sweep(nowMs: number): void {
    if (nowMs - this.sweptAt < MINUTE_MS) return;
    this.sweptAt = nowMs;
    for (const [key, fullAt] of this.fullAt) if (fullAt <= nowMs) this.fullAt.delete(key);
  }
}
