import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { Envelope, type JobInput, type JobOutput } from '@slipway/contracts';
import { briefOfStep, runReadOnlyAgent, stepGates, JobEnvironment } from '@slipway/agent-jobs';
import { OnJob, type JobContext } from '@slipway/worker';

@Controller()
export class StepController {
  @OnJob('read-step')
  read(@Payload() job: JobInput<'read-step'>, @Ctx() context: JobContext): Promise<JobOutput<'read-step'>> {
    return JobEnvironment.use(job, context, async (environment) => {
      const envelope = await runReadOnlyAgent(environment, await briefOfStep(environment, Envelope), (report) =>
        stepGates(environment, report),
      );
      return { envelope, work: null, handoff: await environment.handoff.pack() };
    });
  }
}
