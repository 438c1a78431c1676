import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { adjudicateBrief, criteriaBrief, planReviewBrief, reviewBrief } from '@slipway/agents';
import type { Brief, BriefContext, ShownChange } from '@slipway/agents';
import { describeOpaqueFile, testsToRun, withTrials } from '@slipway/contracts';
import type {
  AgentJob,
  JobInput,
  JobOutput,
  JudgingJob,
  ChangeReviewerEnvelope,
  ReviewReport,
} from '@slipway/contracts';
import { verdictConsistent } from '@slipway/gates';
import { fetchLogs, runReadOnlyAgent, loadRuleFiles, JobEnvironment, setUpForReading } from '@slipway/agent-jobs';
import { OnJob, type JobContext } from '@slipway/worker';
import { checkEachAnswered, canonicalId } from './answers';
import { assessmentOf } from './assessment';
import { testBaseEarly } from './base';
import { checkTask } from './check-task';
import { loadPart, diffForContext, type Diff } from './diffs';
import { attachedTo, checkAttachedTests } from './finding-tests/attach';
import { runNewTests } from './finding-tests/run';
import { grade } from './grade';
import { sinceLastReview } from './later-rounds';
import { oldTests } from './old-tests/index';
import { verify } from './verify';

@Controller()
export class ReviewerController {
  @OnJob('test-base')
  testBase(@Payload() job: JobInput<'test-base'>, @Ctx() context: JobContext): Promise<JobOutput<'test-base'>> {
    return JobEnvironment.use(job, context, testBaseEarly);
  }

  @OnJob('verify')
  verify(@Payload() job: JobInput<'verify'>, @Ctx() context: JobContext): Promise<JobOutput<'verify'>> {
    return JobEnvironment.use(job, context, verify);
  }

  @OnJob('old-tests')
  oldTests(@Payload() job: JobInput<'old-tests'>, @Ctx() context: JobContext): Promise<JobOutput<'old-tests'>> {
    return JobEnvironment.use(job, context, oldTests);
  }

  @OnJob('check-task')
  checkTask(@Payload() job: JobInput<'check-task'>, @Ctx() context: JobContext): Promise<JobOutput<'check-task'>> {
    return JobEnvironment.use(job, context, checkTask);
  }

  @OnJob('grade')
  grade(@Payload() job: JobInput<'grade'>, @Ctx() context: JobContext): Promise<JobOutput<'grade'>> {
    return JobEnvironment.use(job, context, grade);
  }

  @OnJob('review')
  review(@Payload() job: JobInput<'review'>, @Ctx() context: JobContext): Promise<JobOutput<'review'>> {
    return JobEnvironment.use(job, context, async (environment) => {
      const { diff, shown, allPaths } = await loadPart(environment.mirror, job.base, job.at.sha, job.part);
      const change = await prepareToJudge(environment, { diff, isWhole: job.part.of === 1 && !shown.summarised });
      const for_review = [...job.for_review, ...shown.opaque.map(describeOpaqueFile)];
      const brief = reviewBrief({ ...job, for_review }, { ...change, files: allPaths });
      return { ...(await runReview(environment, brief)), shown };
    });
  }

  @OnJob('review-plan')
  reviewPlan(@Payload() job: JobInput<'review-plan'>, @Ctx() context: JobContext): Promise<JobOutput<'review-plan'>> {
    return JobEnvironment.use(job, context, async (environment) =>
      runReview(environment, planReviewBrief(job, await loadRuleFiles(environment))),
    );
  }

  @OnJob('criteria')
  criteria(@Payload() job: JobInput<'criteria'>, @Ctx() context: JobContext): Promise<JobOutput<'criteria'>> {
    return JobEnvironment.use(job, context, async (environment) => {
      const change = await prepareToJudge(environment, await diffForContext(environment, []));
      const brief = criteriaBrief(job, change);
      const report = await runReadOnlyAgent(environment, brief, ({ criteria }) => [
        {
          gate: 'criteria_judged',
          checks: checkEachAnswered(
            job.criteria,
            criteria.map(({ id }) => id),
          ),
        },
      ]);
      const results = report.criteria.map((result) => ({ ...result, id: canonicalId(job.criteria, result.id) }));
      return { results, ...(job.contract && { assessment: assessmentOf(report) }) };
    });
  }

  @OnJob('adjudicate')
  adjudicate(@Payload() job: JobInput<'adjudicate'>, @Ctx() context: JobContext): Promise<JobOutput<'adjudicate'>> {
    return JobEnvironment.use(job, context, async (environment) => {
      const trials = await runNewTests(
        environment,
        job.findings.flatMap(({ id, tests }) => testsToRun(id, tests)),
      );
      const findings = job.findings.map((one) => ({
        ...one,
        tests: one.tests && withTrials(one.id, one.tests, trials),
      }));
      const paths = job.findings.flatMap(({ file }) => file ?? []);
      const change = await prepareToJudge(environment, await diffForContext(environment, paths));
      const logs = await fetchLogs(environment);
      const brief = adjudicateBrief({ ...job, findings }, { ...change, logs });
      const report = await runReadOnlyAgent(environment, brief, ({ judgments }) => [
        {
          gate: 'findings_judged',
          checks: checkEachAnswered(
            job.findings,
            judgments.map(({ finding_id }) => finding_id),
          ),
        },
      ]);
      return {
        judgments: report.judgments.map((one) => ({ ...one, finding_id: canonicalId(job.findings, one.finding_id) })),
        ...(trials.length > 0 && { trials }),
      };
    });
  }
}

/** Sets the workspace up, and gives what every judge of a change is shown. */
async function prepareToJudge(
  environment: JobEnvironment<JudgingJob>,
  diff: Diff,
): Promise<BriefContext & ShownChange> {
  await setUpForReading(environment);
  return { ...(await loadRuleFiles(environment)), ...(await sinceLastReview(environment, diff)) };
}

async function runReview(
  environment: JobEnvironment<AgentJob>,
  brief: Brief<ChangeReviewerEnvelope>,
): Promise<ReviewReport> {
  const { verdict, summary, findings, dealt_with } = await runReadOnlyAgent(environment, brief, async (report) => {
    const tests = await checkAttachedTests(environment, report.findings);
    return [
      { gate: 'verdict_consistent', checks: verdictConsistent(report) },
      ...(tests.length > 0 ? [{ gate: 'tests_attached', checks: tests }] : []),
    ];
  });
  // Each job has a different workspace, so a finding with an absolute path would not be recognised in the next round.
  return {
    verdict,
    summary,
    findings: findings.map((one) => {
      const { test: _, file, ...rest } = one;
      const test = attachedTo(one, environment);
      return { ...rest, file: file && environment.toRepoPath(file), ...(test && { tests: [test] }) };
    }),
    ...(dealt_with?.length && { dealt_with }),
  };
}
