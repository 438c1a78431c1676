import { Inject, Injectable } from '@nestjs/common';
import { type Job, JobReport } from '@slipway/contracts';
import { Database } from '../database/database';
import { type HeldJob, newJobRow } from './job';

@Injectable()
export class OnDemandJobsRepository {
  constructor(@Inject(Database) private readonly database: Database) {}

  async add(job: Job, deadline: Date): Promise<void> {
    await this.database.job.createMany({ data: { ...newJobRow(job), deadline } });
  }

  async storeReport({ id, attempt }: HeldJob, report: JobReport): Promise<void> {
    await this.database.job.updateMany({
      where: { id, attempt },
      data: { answer: JSON.stringify(report), attempt: null },
    });
  }

  async findReport(id: string): Promise<JobReport | null> {
    const row = await this.database.job.findUnique({ where: { id }, select: { answer: true } });
    return row?.answer ? JobReport.parse(JSON.parse(row.answer)) : null;
  }

  async remove(id: string): Promise<void> {
    await this.database.job.deleteMany({ where: { id } });
  }

  async removeOverdue(): Promise<void> {
    await this.database.job.deleteMany({ where: { deadline: { lt: new Date() } } });
  }
}
