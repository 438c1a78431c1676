import { Controller, Inject } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { type CoordinatorBus, JetStreamServer, OnMessage } from '@slipway/bus';
import type { LeaseReply, LeaseRequest, Presence, Queue, ResultMessage, TraceRecord } from '@slipway/contracts';
import { WorkersRepository } from '../workers/workers.repository';
import { SweepTimer } from '../sweep-timer/sweep-timer.service';
import { JobSweep } from '../reconciler/job-sweep.service';
import { LeasesService } from './leases.service';
import { TracesService } from '../traces/traces.service';
import { KeyedMutex } from '../common/concurrency';

/** What workers send to the coordinator. */
@Controller()
export class BusController {
  @Inject(LeasesService) private readonly leases!: LeasesService;
  @Inject(JobSweep) private readonly watch!: JobSweep;
  @Inject(TracesService) private readonly traces!: TracesService;
  @Inject(WorkersRepository) private readonly workers!: WorkersRepository;
  @Inject(SweepTimer) private readonly alarm!: SweepTimer;

  // Workers that start together speak together. One at a time, they keep only one database connection open.
  private readonly presences = new KeyedMutex();

  @OnMessage('lease')
  async lease(@Payload() request: LeaseRequest, @Ctx() queue: Queue): Promise<LeaseReply> {
    try {
      const reply = await this.leases.ask(request, queue);
      if (reply.type === 'granted' && request.type === 'claim') this.alarm.within(reply.lease_ms);
      return reply;
    } catch {
      // The worker is not to blame for a database that is away. The reconciler meets the same fault, and logs it once.
      this.watch.giveGrace();
      this.alarm.within(1000);
      return { type: 'unavailable' };
    }
  }

  @OnMessage('presence')
  presence(@Payload() presence: Presence, @Ctx() queue: Queue): Promise<void> {
    return this.presences.take('', () => this.workers.note(presence, queue));
  }

  @OnMessage('result')
  result(@Payload() result: ResultMessage, @Ctx() queue: Queue): Promise<void> {
    return this.leases.take(result, queue);
  }

  @OnMessage('trace')
  trace(@Payload() record: TraceRecord): Promise<void> {
    return this.traces.store(record);
  }
}

export function busTransport(bus: CoordinatorBus): JetStreamServer {
  return new JetStreamServer((dispatch) =>
    bus.serve({
      lease: (request, queue) => dispatch('lease', request, queue) as Promise<LeaseReply>,
      presence: (presence, queue) => dispatch('presence', presence, queue),
      result: (result, queue) => dispatch('result', result, queue),
      trace: (record) => dispatch('trace', record, null),
    }),
  );
}
