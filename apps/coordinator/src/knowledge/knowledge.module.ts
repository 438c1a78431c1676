import { Module } from '@nestjs/common';
import { RepositoriesModule } from '../repositories/repositories.module';
import { RunsModule } from '../runs/runs.module';
import { KnowledgeController } from './knowledge.controller';
import { KnowledgeRepository } from './knowledge.repository';
import { KnowledgeService } from './knowledge.service';
import { RecallService } from './recall.service';
import { SyncController } from './sync.controller';
import { SyncService } from './sync.service';

/** What runs and people have learned about each repository. */
@Module({
  imports: [RepositoriesModule, RunsModule],
  controllers: [KnowledgeController, SyncController],
  providers: [KnowledgeService, KnowledgeRepository, RecallService, SyncService],
  exports: [RecallService, SyncService],
})
export class KnowledgeModule {}
