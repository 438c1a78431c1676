// A real Slipway worker whose handlers do nothing.
import { Controller, Module } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { type JobInput, type JobOutput, RepoConfig } from '@slipway/contracts';
import { OnJob, runService, startWorker } from '@slipway/worker';
import { stamp } from './stamps';

@Controller()
class NoopController {
  @OnJob('inspect')
  inspect(): JobOutput<'inspect'> {
    return {
      base_branch: 'main',
      base: '0'.repeat(40),
      default_branch: 'main',
      config: RepoConfig.parse({}),
      detected: { setup: null, verify: 'true', format: null, checks: {} },
      rule_files: [],
      branch_taken: null,
      stale_files: [],
      forge: 'none',
      issue: null,
    };
  }

  @OnJob('run-step')
  step(@Payload() job: JobInput<'run-step'>): JobOutput<'run-step'> {
    stamp(job.run_id, Number(job.step.name));
    return { envelope: { status: 'success', summary: 'Did nothing.' }, work: null, handoff: null };
  }
}

@Module({ controllers: [NoopController] })
class NoopModule {}

await runService('idler', async (options) => {
  const worker = await startWorker(NoopModule, ['delivery', 'coder'], options);
  process.send!('ready');
  return worker;
});
