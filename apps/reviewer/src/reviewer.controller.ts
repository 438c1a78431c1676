import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { adjudicateBrief, criteriaBrief, planReviewBrief, reviewBrief, type Brief } from '@slipway/agents';
import { describeOpaqueFile } from '@slipway/contracts';
import type { AgentJob, JobInput, JobOutput, ReviewerEnvelope, ReviewReport } from '@slipway/contracts';
import { verdictConsistent } from '@slipway/gates';
import { consult, materialOf, Workbench } from '@slipway/agent-jobs';
import { OnJob, type JobContext } from '@slipway/worker';
import { answersEach, asAsked } from './answers';
import { assessmentOf } from './assessment';
import { loadPart, diffToConsult } from './diffs';
import { verify } from './verify';

@Controller()
export class ReviewerController {
  @OnJob('verify')
  verify(@Payload() job: JobInput<'verify'>, @Ctx() context: JobContext): Promise<JobOutput<'verify'>> {
    return Workbench.use(job, context, verify);
  }

  @OnJob('review')
  review(@Payload() job: JobInput<'review'>, @Ctx() context: JobContext): Promise<JobOutput<'review'>> {
    return Workbench.use(job, context, async (bench) => {
      const { diff, shown, allPaths } = await loadPart(bench.mirror, job.base, job.at.sha, job.part);
      const for_review = [...job.for_review, ...shown.opaque.map(describeOpaqueFile)];
      const brief = reviewBrief({ ...job, for_review }, { ...(await materialOf(bench)), diff, files: allPaths });
      return { ...(await verdictOn(bench, brief)), shown };
    });
  }

  @OnJob('review-plan')
  reviewPlan(@Payload() job: JobInput<'review-plan'>, @Ctx() context: JobContext): Promise<JobOutput<'review-plan'>> {
    return Workbench.use(job, context, async (bench) =>
      verdictOn(bench, planReviewBrief(job, await materialOf(bench))),
    );
  }

  @OnJob('criteria')
  criteria(@Payload() job: JobInput<'criteria'>, @Ctx() context: JobContext): Promise<JobOutput<'criteria'>> {
    return Workbench.use(job, context, async (bench) => {
      const brief = criteriaBrief(job, { ...(await materialOf(bench)), diff: await diffToConsult(bench, []) });
      const report = await consult(bench, brief, ({ criteria }) => [
        {
          gate: 'criteria_judged',
          checks: answersEach(
            job.criteria,
            criteria.map(({ id }) => id),
          ),
        },
      ]);
      const results = report.criteria.map((result) => ({ ...result, id: asAsked(job.criteria, result.id) }));
      return { results, ...(job.contract && { assessment: assessmentOf(report) }) };
    });
  }

  @OnJob('adjudicate')
  adjudicate(@Payload() job: JobInput<'adjudicate'>, @Ctx() context: JobContext): Promise<JobOutput<'adjudicate'>> {
    return Workbench.use(job, context, async (bench) => {
      const diff = await diffToConsult(
        bench,
        job.findings.flatMap(({ file }) => file ?? []),
      );
      const report = await consult(
        bench,
        adjudicateBrief(job, { ...(await materialOf(bench)), diff }),
        ({ judgments }) => [
          {
            gate: 'findings_judged',
            checks: answersEach(
              job.findings,
              judgments.map(({ finding_id }) => finding_id),
            ),
          },
        ],
      );
      return {
        judgments: report.judgments.map((one) => ({ ...one, finding_id: asAsked(job.findings, one.finding_id) })),
      };
    });
  }
}

async function verdictOn(bench: Workbench<AgentJob>, brief: Brief<ReviewerEnvelope>): Promise<ReviewReport> {
  const { verdict, summary, findings } = await consult(bench, brief, (report) => [
    { gate: 'verdict_consistent', checks: verdictConsistent(report) },
  ]);
  // Each job has another workspace, so a finding with an absolute path would never be known again.
  return {
    verdict,
    summary,
    findings: findings.map((one) => ({ ...one, file: one.file && bench.fromRoot(one.file) })),
  };
}
