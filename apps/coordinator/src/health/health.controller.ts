import { Controller, Get, Header, Inject } from '@nestjs/common';
import { Registry } from 'prom-client';
import * as z from 'zod';
import { Public, Scopes } from '../access/access.decorators';
import { Operation } from '../common/operation.decorator';
import { HealthService } from './health.service';

@Controller()
export class HealthController {
  constructor(@Inject(HealthService) private readonly health: HealthService) {}

  @Get('healthz')
  @Public()
  liveness(): string {
    return 'ok\n';
  }

  @Get('readyz')
  @Public()
  async readiness(): Promise<string> {
    await this.health.assertReady();
    return 'ok\n';
  }

  @Get('metrics')
  @Public()
  @Header('content-type', Registry.PROMETHEUS_CONTENT_TYPE)
  metrics(): Promise<string> {
    return this.health.scrapeMetrics();
  }

  @Get('api/v1/activity')
  @Scopes(['read'])
  @Operation({ summary: 'Whether any run is working or any job is open', answer: z.object({ busy: z.boolean() }) })
  async activity(): Promise<{ busy: boolean }> {
    return { busy: await this.health.isBusy() };
  }
}
