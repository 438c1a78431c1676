import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { planBrief } from '@slipway/agents';
import type { JobInput, JobOutput } from '@slipway/contracts';
import { consult, materialOf, Workbench } from '@slipway/agent-jobs';
import { OnJob, type JobContext } from '@slipway/worker';
import { underContract } from './contract';
import { checkPlan, toPlan } from './plan';
import { checkoutsOf, checkSplit } from './split';

@Controller()
export class PlannerController {
  @OnJob('plan')
  plan(@Payload() job: JobInput<'plan'>, @Ctx() context: JobContext): Promise<JobOutput<'plan'>> {
    return Workbench.use(job, context, async (bench) => {
      const checkouts = await checkoutsOf(bench, job.split_over);
      const report = await consult(bench, planBrief(job, await materialOf(bench)), (draft) => {
        const plan = toPlan(draft, job.criteria, checkouts);
        return [{ gate: 'plan_sound', checks: [...checkPlan(plan), ...checkSplit(plan.tasks, job.split_over)] }];
      });
      const plan = toPlan(report, job.criteria, checkouts);
      return {
        plan,
        risks: report.risks,
        envelope: report,
        ...(job.contract && underContract(plan, report, job.criteria)),
      };
    });
  }
}
