import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { Envelope, type JobInput, type JobOutput } from '@slipway/contracts';
import { briefOfStep, consult, stepGates, Workbench } from '@slipway/agent-jobs';
import { OnJob, type JobContext } from '@slipway/worker';

@Controller()
export class StepController {
  @OnJob('read-step')
  read(@Payload() job: JobInput<'read-step'>, @Ctx() context: JobContext): Promise<JobOutput<'read-step'>> {
    return Workbench.use(job, context, async (bench) => {
      const envelope = await consult(bench, await briefOfStep(bench, Envelope), (report) => stepGates(bench, report));
      return { envelope, work: null, handoff: await bench.handoff.pack() };
    });
  }
}
