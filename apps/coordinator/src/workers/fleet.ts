import { type Fleet, type QueueLoad, QUEUES, type WorkerStatus } from '@slipway/contracts';
import type { JobStatus } from '../jobs/job';
import type { WorkerOnQueue } from './workers.repository';

function loadOf(jobs: readonly JobStatus[]): QueueLoad[] {
  return QUEUES.map((queue) => {
    const open = jobs.filter((job) => job.queue === queue);
    const waiting = open.filter((job) => job.attempt === null);
    return {
      queue,
      depth: waiting.length,
      withheld: waiting.filter((job) => job.withheld).length,
      age_s: Math.round(waiting.reduce((longest, job) => Math.max(longest, job.queuedMs), 0)) / 1000,
      running: open.length - waiting.length,
    };
  });
}

export function fleetOf(present: readonly WorkerOnQueue[], jobs: readonly JobStatus[]): Fleet {
  const workers = new Map<string, WorkerStatus>();
  for (const { id, host, queue, slots, draining, joinedAt, seenAt } of present) {
    const times = { joined_at: joinedAt.toISOString(), seen_at: seenAt.toISOString() };
    const worker: WorkerStatus = workers.get(id) ?? { id, host, ...times, draining, queues: [] };
    const busy = jobs.flatMap(({ claimedAt, ...job }) =>
      job.worker === id && job.queue === queue && claimedAt
        ? [{ id: job.id, run_id: job.runId, kind: job.kind, since: claimedAt.toISOString() }]
        : [],
    );
    worker.queues.push({ queue, slots, jobs: busy });
    workers.set(id, worker);
  }
  const queues = loadOf(jobs).map((load) => ({
    ...load,
    slots: present.reduce(
      (sum, worker) => sum + (worker.queue === load.queue && !worker.draining ? worker.slots : 0),
      0,
    ),
  }));
  return { workers: [...workers.values()], queues };
}
