import { messageOf } from '@slipway/contracts';
import type { Logger } from 'pino';

const INTERVAL_MS = 60_000;

/**
 * A log for failures that repeat, such as those of a loop that retries every second. It writes the same message about
 * the same subject once a minute, so a lasting failure stays visible and does not flood the log.
 */
export class ThrottledLog {
  /** In the order in which they were written, so the oldest comes first. */
  private readonly writtenAt = new Map<string, number>();

  constructor(
    private readonly log: Pick<Logger, 'warn'>,
    private readonly now: () => number = Date.now,
  ) {}

  /** `subject` names what failed, such as `{ job: id }`. Its fields go into the entry. */
  warn(subject: Record<string, string | undefined>, error: unknown, message: string): void {
    const now = this.now();
    for (const [key, time] of this.writtenAt) {
      if (now - time < INTERVAL_MS) break;
      this.writtenAt.delete(key);
    }
    const key = `${message} ${JSON.stringify(subject)}`;
    if (this.writtenAt.has(key)) return;
    this.writtenAt.set(key, now);
    this.log.warn({ ...subject, error: messageOf(error) }, message);
  }
}
