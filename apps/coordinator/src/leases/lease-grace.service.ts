import { Inject, Injectable } from '@nestjs/common';
import { isOutage as isBusOutage } from '@slipway/bus';
import { ThrottledLog } from '@slipway/telemetry';
import { isDatabaseOutage } from '../database/errors';
import type { JobStatus } from '../jobs/job';

/**
 * Workers cannot renew their leases while PostgreSQL, NATS or the coordinator is down. So after such an outage, each
 * lease lasts at least its whole length again. No other failure gives grace, or one bad job would keep every
 * lease alive.
 */
@Injectable()
export class LeaseGrace {
  private startedAt = Date.now();
  private inOutage = false;

  constructor(@Inject(ThrottledLog) private readonly failures: ThrottledLog) {}

  restart(): void {
    this.startedAt = Date.now();
  }

  /** Logs the failure, and restarts the grace if it is an outage. That is logged for all its subjects together. */
  reportFailure(subject: Record<string, string>, error: unknown, message: string): void {
    const outage = isDatabaseOutage(error) || isBusOutage(error);
    this.failures.warn(outage ? {} : subject, error, message);
    if (outage) this.markOutage();
  }

  markOutage(): void {
    this.inOutage = true;
    this.restart();
  }

  /** Called before leases are checked. An outage that was reported since the last check may have lasted until now. */
  restartAfterOutage(): void {
    if (this.inOutage) this.restart();
    this.inOutage = false;
  }

  leaseLeftMs(job: JobStatus): number {
    return Math.max(job.leaseLeftMs, this.startedAt + job.leaseMs - Date.now());
  }
}
