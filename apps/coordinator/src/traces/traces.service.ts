import { Inject, Injectable } from '@nestjs/common';
import type { StoredTrace, TraceRecord } from '@slipway/contracts';
import { NoticesService } from '../bus/notices.service';
import { coalesced } from '../common/concurrency';
import { NotFound } from '../common/errors';
import { type TracePage, TracesRepository } from './traces.repository';

@Injectable()
export class TracesService {
  private readonly pending: TraceRecord[] = [];
  private readonly flush = coalesced(async () => {
    const records = this.pending.splice(0);
    await this.traces.add(records);
    for (const id of new Set(records.map((record) => record.run_id))) this.notices.send({ topic: 'traces', id });
  });

  constructor(
    @Inject(TracesRepository) private readonly traces: TracesRepository,
    @Inject(NoticesService) private readonly notices: NoticesService,
  ) {}

  /** Keeps the order of arrival. All the records that arrive during one insert go into the next. */
  store(record: TraceRecord): Promise<void> {
    this.pending.push(record);
    return this.flush();
  }

  list(runId: string, page: TracePage): Promise<StoredTrace[]> {
    return this.traces.ofRun(runId, page);
  }

  async get(runId: string, position: number): Promise<StoredTrace> {
    const record = await this.traces.at(runId, position);
    if (record) return record;
    throw new NotFound(
      `Run ${runId} has no log record ${position}, or no longer; its log is at /api/v1/runs/${runId}/logs.`,
    );
  }
}
