import { Controller, Get, Header, Inject } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import { Registry } from 'prom-client';
import { MetricsService } from '../telemetry/metrics.service';
import { Unavailable } from '../common/errors';
import { RunsRepository } from '../runs/runs.repository';
import { apiDocuments } from '../api-documents';

/** What is asked about the coordinator itself. */
@Controller()
export class ServiceController {
  private documents: ReturnType<typeof apiDocuments> | undefined;

  constructor(
    @Inject(RunsRepository) private readonly runs: RunsRepository,
    @Inject(CoordinatorBus) private readonly bus: CoordinatorBus,
    @Inject(MetricsService) private readonly metrics: MetricsService,
  ) {}

  @Get('healthz')
  health(): string {
    return 'ok\n';
  }

  @Get('readyz')
  async readiness(): Promise<string> {
    if (!this.bus.connected) throw new Unavailable('NATS cannot be reached; the coordinator keeps trying.');
    await this.runs.busy().catch((cause: unknown) => {
      throw new Unavailable('PostgreSQL cannot be reached; the coordinator keeps trying.', { cause });
    });
    return 'ok\n';
  }

  @Get('metrics')
  @Header('content-type', Registry.PROMETHEUS_CONTENT_TYPE)
  measure(): Promise<string> {
    return this.metrics.text();
  }

  @Get('api/v1/activity')
  async activity(): Promise<{ busy: boolean }> {
    return { busy: await this.runs.busy() };
  }

  @Get('api/v1/openapi.json')
  describe(): object {
    return (this.documents ??= apiDocuments())['openapi.json'];
  }

  @Get('api/v1/asyncapi.json')
  describeEvents(): object {
    return (this.documents ??= apiDocuments())['asyncapi.json'];
  }
}
