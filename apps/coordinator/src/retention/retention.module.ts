import { Module } from '@nestjs/common';
import { RunsModule } from '../runs/runs.module';
import { TracesModule } from '../traces/traces.module';
import { WorkersModule } from '../workers/workers.module';
import { RetentionService } from './retention.service';

@Module({ imports: [RunsModule, TracesModule, WorkersModule], providers: [RetentionService] })
export class RetentionModule {}
