// Each task gets a part of the budget, which its run keeps to even if this command is gone.
import { EventEmitter, once } from 'node:events';
import type { Entry } from './journal';

const SMALLEST_PART_USD = 0.01;

export class Budget {
  private readonly parts = new Set<{ usd: number }>();
  private readonly released = new EventEmitter().setMaxListeners(0);

  /** `entries` gives what each task has cost so far. */
  constructor(
    private readonly totalUsd: number | undefined,
    private readonly entries: () => Entry[],
  ) {}

  get spentUsd(): number {
    return this.entries().reduce((total, { cost_usd = 0 }) => total + cost_usd, 0);
  }

  /**
   * Runs `work` once there is a part for it, which is undefined if there is no budget. `work` has to record what it
   * has cost. Null if the budget is too small: a task that is only half done is paid for and measures nothing.
   */
  async withPart<Result>(isBegun: boolean, work: (usd: number | undefined) => Promise<Result>): Promise<Result | null> {
    if (this.totalUsd === undefined) return work(undefined);
    let usd = this.nextPart(this.totalUsd, isBegun);
    while (usd === null && this.parts.size > 0) {
      await once(this.released, 'part');
      usd = this.nextPart(this.totalUsd, isBegun);
    }
    if (usd === null) return null;
    const part = { usd };
    this.parts.add(part);
    try {
      return await work(usd);
    } finally {
      this.parts.delete(part);
      this.released.emit('part');
    }
  }

  private nextPart(totalUsd: number, isBegun: boolean): number | null {
    const free = [...this.parts].reduce((rest, { usd }) => rest - usd, totalUsd - this.spentUsd);
    if (free < Math.min(SMALLEST_PART_USD, totalUsd)) return null;
    const costs = this.entries().flatMap(({ run, cost_usd }) => (run && cost_usd !== undefined ? [cost_usd] : []));
    // Until one task has shown what a task costs, it is alone, and may spend all.
    if (costs.length === 0) return free;
    if (!isBegun && free < this.spentUsd / costs.length) return null;
    return Math.min(free, Math.max(2 * Math.max(...costs), SMALLEST_PART_USD));
  }
}
