import { Inject, Injectable } from '@nestjs/common';
import type { TraceRecord } from '@slipway/contracts';
import { TracesRepository } from './traces.repository';
import { NoticesService } from '../bus/notices.service';
import { coalesced } from '../common/concurrency';

/** Stores traces in their order of arrival, with one insert for all that came during the last. */
@Injectable()
export class TracesService {
  private readonly waiting: TraceRecord[] = [];
  private readonly flush = coalesced(async () => {
    const records = this.waiting.splice(0);
    await this.traces.add(records);
    for (const id of new Set(records.map((record) => record.run_id))) this.notices.send({ topic: 'traces', id });
  });

  constructor(
    @Inject(TracesRepository) private readonly traces: TracesRepository,
    @Inject(NoticesService) private readonly notices: NoticesService,
  ) {}

  store(record: TraceRecord): Promise<void> {
    this.waiting.push(record);
    return this.flush();
  }
}
