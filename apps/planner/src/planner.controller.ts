import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { planBrief } from '@slipway/agents';
import type { JobInput, JobOutput } from '@slipway/contracts';
import { runReadOnlyAgent, loadRuleFiles, JobEnvironment } from '@slipway/agent-jobs';
import { OnJob, type JobContext } from '@slipway/worker';
import { toContractPlan } from './contract';
import { checkPlan, toPlan } from './plan';
import { plannedReposOf, checkSplit } from './split';

@Controller()
export class PlannerController {
  @OnJob('plan')
  plan(@Payload() job: JobInput<'plan'>, @Ctx() context: JobContext): Promise<JobOutput<'plan'>> {
    return JobEnvironment.use(job, context, async (environment) => {
      const repos = await plannedReposOf(environment, job.split_over);
      const report = await runReadOnlyAgent(environment, planBrief(job, await loadRuleFiles(environment)), (draft) => {
        const plan = toPlan(draft, job.criteria, repos);
        return [{ gate: 'plan_sound', checks: [...checkPlan(plan), ...checkSplit(plan.tasks, job.split_over)] }];
      });
      const plan = toPlan(report, job.criteria, repos);
      return {
        plan,
        risks: report.risks,
        envelope: report,
        ...(job.contract && toContractPlan(plan, report, job.criteria)),
      };
    });
  }
}
