import { Inject, Injectable } from '@nestjs/common';
import { NewerFormat } from '@slipway/contracts';
import type { Logger } from 'pino';
import { isPermanent } from '../common/errors';
import { isDatabaseOutage } from '../database/errors';
import { EngineService } from '../engine/engine.service';
import { LeaseGrace } from '../leases/lease-grace.service';
import { LOG } from '../options/options';
import { RunsRepository } from '../runs/runs.repository';
import { RETRY_SWEEP_MS } from '../sweep-timer/sweep-timer.service';
import { isolate } from './isolate';

const BATCH_SIZE = 50;
/** How long a timer is put off when the state machine cannot take it. */
const POSTPONE_MS = 60_000;

@Injectable()
export class TimerSweep {
  constructor(
    @Inject(RunsRepository) private readonly runs: RunsRepository,
    @Inject(EngineService) private readonly engine: EngineService,
    @Inject(LeaseGrace) private readonly grace: LeaseGrace,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  /** Wakes the runs whose time has come, and returns the time until the next sweep is needed. */
  async sweep(): Promise<number> {
    const timers = await this.runs.nextTimers(BATCH_SIZE);
    let retryInMs = Infinity;
    for (const { id, wakeAt } of timers) {
      const leftMs = Number(wakeAt) - Date.now();
      if (leftMs > 0) return Math.min(leftMs, retryInMs);
      if (!(await this.wake(id))) retryInMs = RETRY_SWEEP_MS;
    }
    const moreAreDue = timers.length === BATCH_SIZE && retryInMs === Infinity;
    return moreAreDue ? 0 : retryInMs;
  }

  /** False if the timer needs another try soon. Rejects only in an outage, which the other timers would meet too. */
  private async wake(runId: string): Promise<boolean> {
    try {
      await this.engine.apply(runId, { type: 'timer' }, { actor: 'slipway' });
      return true;
    } catch (error) {
      if (isDatabaseOutage(error)) throw error;
      // NewerFormat: the run's parent or sibling may be newer than the run itself.
      const permanent = isPermanent(error) || error instanceof NewerFormat;
      const message = 'A timer could not be applied to its run.';
      if (permanent) this.log.error({ run: runId, err: error }, message);
      else this.grace.reportFailure({ run: runId }, error, message);
      // The timer is put off, so that a batch full of bad timers cannot hide the ones behind it.
      const wakeAt = new Date(Date.now() + (permanent ? POSTPONE_MS : RETRY_SWEEP_MS));
      const retryInMs = await isolate(this.grace, { run: runId }, this.runs.postponeTimer(runId, wakeAt));
      return permanent && retryInMs === Infinity;
    }
  }
}
