const FIRST_BACKOFF_MS = 1000;
/** All the waits of one job together may last this many times the limit for one. */
const TOTAL_FACTOR = 5;

/** Decides how long a job holds its worker while the model does not answer. */
export class RetryWaits {
  private totalMs = 0;
  private streakMs = 0;

  constructor(private readonly limitMs: number) {}

  /** Call this when the agent has got something done, so that the next error starts with a short wait again. */
  resetBackoff(): void {
    this.streakMs = 0;
  }

  /** How long to wait, or null if the job has waited enough. If the provider names no time, each wait doubles. */
  nextWait(resetInMs: number | null): number | null {
    const backoffMs = this.streakMs + Math.min(FIRST_BACKOFF_MS, this.limitMs / 2);
    const waitMs = resetInMs === null ? backoffMs : Math.max(resetInMs, Math.min(FIRST_BACKOFF_MS, this.limitMs));
    const unbrokenMs = resetInMs === null ? this.streakMs + waitMs : waitMs;
    if (unbrokenMs > this.limitMs || this.totalMs + waitMs > this.limitMs * TOTAL_FACTOR) return null;
    this.streakMs += waitMs;
    this.totalMs += waitMs;
    return waitMs;
  }
}
