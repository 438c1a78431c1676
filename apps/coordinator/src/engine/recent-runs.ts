import { isParent } from '@slipway/workflow';
import { LRUCache } from 'lru-cache';
import type { Change } from './decisions.repository';
import type { StoredRun } from '../runs/runs.repository';

/** Counted in events, since a run's state grows with them. */
const ROOM = 100_000;

/** Runs as this coordinator last wrote them, which saves reading one back when its job ends. Any of them may be out of date. */
export class RecentRuns {
  private readonly runs = new LRUCache<string, StoredRun>({
    maxSize: ROOM,
    sizeCalculation: ({ run }) => run.sequence,
  });

  note({ run, configFile }: Change): void {
    // A family is only ever read whole.
    const alone = !run.parent && !isParent(run);
    if (alone && run.jobs.length > 0) this.runs.set(run.id, { id: run.id, run, configFile });
    else this.runs.delete(run.id);
  }

  waitingFor(job: { id: string; runId: string }): StoredRun | null {
    const stored = this.runs.get(job.runId);
    return stored?.run.jobs.some(({ id }) => id === job.id) ? stored : null;
  }
}
