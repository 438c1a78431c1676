import { Inject, Injectable } from '@nestjs/common';
import type { TraceRecord } from '@slipway/contracts';
import { TraceStore } from '../store/trace-store';
import { Notices } from './notices';
import { coalesced } from './turns';

/** Stores traces in their order of arrival, with one insert for all that came during the last. */
@Injectable()
export class TraceSink {
  private readonly waiting: TraceRecord[] = [];
  private readonly flush = coalesced(async () => {
    const records = this.waiting.splice(0);
    await this.traces.add(records);
    for (const id of new Set(records.map((record) => record.run_id))) this.notices.send({ topic: 'traces', id });
  });

  constructor(
    @Inject(TraceStore) private readonly traces: TraceStore,
    @Inject(Notices) private readonly notices: Notices,
  ) {}

  store(record: TraceRecord): Promise<void> {
    this.waiting.push(record);
    return this.flush();
  }
}
