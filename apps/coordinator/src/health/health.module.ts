import { Module } from '@nestjs/common';
import { RunsModule } from '../runs/runs.module';
import { WorkersModule } from '../workers/workers.module';
import { HealthController } from './health.controller';
import { HealthService } from './health.service';

@Module({ imports: [RunsModule, WorkersModule], controllers: [HealthController], providers: [HealthService] })
export class HealthModule {}
