import { Inject, Injectable } from '@nestjs/common';
import { NewerFormat } from '@slipway/contracts';
import type { Logger } from 'pino';
import { isPermanent } from '../common/errors';
import { LOG } from '../options/options';
import { RunsRepository } from '../runs/runs.repository';
import { EngineService } from '../engine/engine.service';

const AT_ONCE = 50;
const POSTPONE_MS = 60_000;

@Injectable()
export class TimerSweep {
  constructor(
    @Inject(RunsRepository) private readonly runs: RunsRepository,
    @Inject(EngineService) private readonly engine: EngineService,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  /** Wakes the runs whose time has come, and gives the time until the next one's. */
  async fire(): Promise<number> {
    const timers = await this.runs.timers(AT_ONCE);
    for (const { id, wakeAt } of timers) {
      const leftMs = Number(wakeAt) - Date.now();
      if (leftMs > 0) return leftMs;
      await this.wake(id);
    }
    return timers.length === AT_ONCE ? 0 : Infinity;
  }

  private async wake(runId: string): Promise<void> {
    try {
      await this.engine.apply(runId, { type: 'timer' }, { actor: 'slipway' });
    } catch (error) {
      // The run's parent or sibling may be newer than the run itself.
      if (!isPermanent(error) && !(error instanceof NewerFormat)) throw error;
      this.log.error({ run: runId, err: error }, 'A timer could not be applied to its run.');
      await this.runs.postpone(runId, new Date(Date.now() + POSTPONE_MS));
    }
  }
}
