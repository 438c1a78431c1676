import { Inject, Injectable } from '@nestjs/common';
import { type Presence, PRESENCE_EVERY_MS, type Queue } from '@slipway/contracts';
import { DATABASE, type Database } from '../database/database';

const SILENT_MS = 2.5 * PRESENCE_EVERY_MS;

/** One worker on one of its queues. */
export interface Post {
  id: string;
  queue: Queue;
  host: string;
  slots: number;
  draining: boolean;
  joinedAt: Date;
  seenAt: Date;
}

/** Who is there to take jobs. It is only for show: nothing is scheduled by it. */
@Injectable()
export class WorkersRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  async note({ worker, host, boot, slots, state }: Presence, queue: Queue): Promise<void> {
    if (state === 'stopped') await this.database.worker.deleteMany({ where: { id: worker, queue } });
    else
      await this.database.$executeRaw`
        INSERT INTO workers (id, queue, host, boot, slots, draining)
        VALUES (${worker}, ${queue}, ${host}, ${boot}, ${slots}, ${state === 'draining'})
        ON CONFLICT (id, queue) DO UPDATE SET draining = workers.draining OR excluded.draining, seen_at = now()`;
  }

  /** Those of another `boot` of the embedded stack are known to be dead. */
  present(boot: string | null): Promise<Post[]> {
    return this.database.$queryRaw<Post[]>`
      SELECT id, queue, host, slots, draining, joined_at AS "joinedAt", seen_at AS "seenAt" FROM workers
      WHERE seen_at > now() - ${SILENT_MS}::integer * interval '1 ms' AND (boot <> ${boot}) IS NOT TRUE
      ORDER BY joined_at, id, queue`;
  }

  async removeSilent(): Promise<void> {
    await this.database.$executeRaw`DELETE FROM workers WHERE seen_at < now() - interval '1 hour'`;
  }
}
