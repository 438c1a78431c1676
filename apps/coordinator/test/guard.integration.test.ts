import { Controller, Get, Module } from '@nestjs/common';
import { APP_FILTER, NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { Config } from '@slipway/contracts';
import { ThrottledLog } from '@slipway/telemetry';
import { Scopes } from '../src/access/access.decorators';
import { AccessGuard } from '../src/access/access.guard';
import { RequestActivity } from '../src/access/request-activity.service';
import { TokensService } from '../src/access/tokens.service';
import { ProblemFilter } from '../src/common/problem.filter';
import { LOG } from '../src/options/options';
import { captureLog } from './support/log';

@Controller()
class Routes {
  @Get('declared')
  @Scopes(['run'])
  declared(): void {}

  @Get('undeclared')
  undeclared(): void {}
}

const { log } = captureLog();

@Module({
  controllers: [Routes],
  providers: [
    AccessGuard,
    RequestActivity,
    // Each token has the one scope that is its text.
    {
      provide: TokensService,
      useValue: { identify: (scope: string) => ({ id: scope, name: scope, scopes: [scope] }) },
    },
    { provide: LOG, useValue: log },
    { provide: ThrottledLog, useValue: new ThrottledLog(log) },
    { provide: APP_FILTER, useClass: ProblemFilter },
  ],
})
class TestModule {}

test('a route that declares no scope is for admins only, and an unknown path needs a token', async () => {
  const adapter = new FastifyAdapter();
  const app = await NestFactory.create<NestFastifyApplication>(TestModule, adapter, {
    logger: false,
    abortOnError: false,
  });
  app.get(AccessGuard).install(adapter.getInstance(), Config.parse({}).api);
  await app.listen(0, '127.0.0.1');
  const origin = await app.getUrl();
  const statuses = (path: string): Promise<number[]> =>
    Promise.all(
      [undefined, 'read', 'run', 'admin'].map(async (token) => {
        const headers = token ? { authorization: `Bearer ${token}` } : {};
        return (await fetch(`${origin}${path}`, { headers })).status;
      }),
    );

  try {
    expect(await statuses('/declared')).toEqual([401, 403, 200, 200]);
    expect(await statuses('/undeclared')).toEqual([401, 403, 403, 200]);
    expect(await statuses('/unknown')).toEqual([401, 404, 404, 404]);
  } finally {
    await app.close();
  }
});
