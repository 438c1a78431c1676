import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { planBrief } from '@slipway/agents';
import type { JobInput, JobOutput } from '@slipway/contracts';
import { consult, materialOf, Workbench } from '@slipway/workbench';
import { OnJob, type JobContext } from '@slipway/worker';
import { checkPlan, toPlan } from './plan';

@Controller()
export class PlannerController {
  @OnJob('plan')
  plan(@Payload() job: JobInput<'plan'>, @Ctx() context: JobContext): Promise<JobOutput<'plan'>> {
    return Workbench.use(job, context, async (bench) => {
      const report = await consult(bench, planBrief(job, await materialOf(bench)), (draft) => [
        { gate: 'plan_sound', checks: checkPlan(toPlan(draft, job.criteria)) },
      ]);
      return { plan: toPlan(report, job.criteria), risks: report.risks };
    });
  }
}
