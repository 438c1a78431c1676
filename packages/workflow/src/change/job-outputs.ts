// What the output of each job means for a change, by the job's purpose.
import { jobKey, JOBS, StepResult } from '@slipway/contracts';
import type * as z from 'zod';
import { fact } from '../engine/fact';
import { parseOutput } from '../engine/job-updates';
import type { Interpretation } from '../engine/run-kind';
import type { OpenJob } from '../engine/state';
import { verifyJob } from './accept/jobs';
import { readCriteria, readJudgments, readReview } from './accept/review';
import { readFix } from './accept/fix';
import { readOldTests } from './accept/old-tests';
import { readSurvey } from './accept/survey';
import { readVerification } from './accept/verification';
import { readPreparation, readUpdateResolution } from './deliver/prepare';
import { readPublication } from './deliver/publish';
import { headOf } from './head';
import { readPlan, readPlanReview } from './planning/verdicts';
import { isCheck } from './pull/kinds';
import { readBaseMerge } from './pull/revision';
import type { ChangeRun } from './state';
import { missingNoteRisk } from './statement';
import { readAdoption } from './steps/adopt';
import { readCodedTask, readIntegration, readTaskResolution } from './steps/code';
import { startFromFolderBase } from './steps/contract';
import { readFeatureMerge, readFeatureResolution } from './steps/merge-features';
import { readOwnStep } from './steps/own-step';

type Reader<Output> = (run: ChangeRun, output: Output, job: OpenJob) => Interpretation;

const ABOUT_ANOTHER_COMMIT = { unusable: 'it is about another commit' };
const WITHOUT_PULL_REQUEST = { unusable: 'it says nothing of the pull request; run the same version of every service' };

/** Evidence belongs to a commit, so the output of a job on a commit that is no longer the head says nothing. */
function isOnHead(run: ChangeRun, job: OpenJob): boolean {
  return job.at?.sha === headOf(run).sha;
}

export function interpretOutput(run: ChangeRun, job: OpenJob, output: unknown): Interpretation {
  const read = <Output>(schema: z.ZodType<Output>, reader: Reader<Output>): Interpretation =>
    parseOutput(schema, output, (parsed) => reader(run, parsed, job));
  const readIfOnHead = <Output>(schema: z.ZodType<Output>, reader: Reader<Output>): Interpretation =>
    parseOutput(schema, output, (parsed) => (isOnHead(run, job) ? reader(run, parsed, job) : []));

  const { purpose } = job;
  switch (purpose.type) {
    case 'inspect':
      return read(JOBS.inspect.output, (_run, inspection) =>
        run.pull_request !== null && !inspection.pull ? WITHOUT_PULL_REQUEST : [fact('run.inspected', inspection)],
      );
    case 'adopt':
    case 'adopt-folder-work':
      return read(JOBS.adopt.output, readAdoption);
    case 'check-folder-base':
      return read(JOBS.adopt.output, startFromFolderBase);
    case 'merge-feature':
      return readIfOnHead(JOBS.prepare.output, readFeatureMerge);
    case 'resolve-feature':
      return read(JOBS.resolve.output, readFeatureResolution);
    case 'merge-base':
      return readIfOnHead(JOBS.prepare.output, readBaseMerge);
    case 'test-base':
      return read(JOBS['test-base'].output, (_run, baseline) => [fact('base.tested', baseline)]);
    case 'plan':
      return read(JOBS.plan.output, (_run, made) => readPlan(run, made));
    case 'review-plan':
      return read(JOBS['review-plan'].output, (_run, report) => readPlanReview(report));
    case 'code-task':
      return read(JOBS.code.output, readCodedTask);
    case 'integrate-task':
      return readIfOnHead(JOBS.integrate.output, readIntegration);
    case 'resolve-task':
      return read(JOBS.resolve.output, readTaskResolution);
    case 'own-step':
      return readIfOnHead(StepResult, (_run, result) => readOwnStep(run, result, job, purpose.name));
    case 'survey':
      return parseOutput(JOBS.survey.output, output, (survey) => {
        if (survey.change.commit !== survey.commit.sha) return ABOUT_ANOTHER_COMMIT;
        if (isCheck(run) && survey.commit.sha !== job.at?.sha) return ABOUT_ANOTHER_COMMIT;
        return purpose.makes_candidate && isOnHead(run, job) ? readSurvey(run, survey) : [];
      });
    case 'verify':
      return parseOutput(JOBS.verify.output, output, ({ baseline, ...verification }) => {
        if (verification.commit !== job.at?.sha) return ABOUT_ANOTHER_COMMIT;
        // The head, or the commit of a provider, may have changed while the tests ran.
        if (jobKey(purpose) !== jobKey(verifyJob(run).purpose)) return [];
        return [...(baseline ? [fact('base.tested', baseline)] : []), readVerification(run, verification)];
      });
    case 'old-tests':
      return read(JOBS['old-tests'].output, readOldTests);
    case 'review':
      return readIfOnHead(JOBS.review.output, readReview);
    case 'check-criteria':
      return readIfOnHead(JOBS.criteria.output, readCriteria);
    case 'adjudicate':
      return readIfOnHead(JOBS.adjudicate.output, readJudgments);
    case 'fix':
      return readIfOnHead(JOBS.fix.output, readFix);
    case 'prepare':
      return readIfOnHead(JOBS.prepare.output, readPreparation);
    case 'resolve-update':
      return read(JOBS.resolve.output, readUpdateResolution);
    case 'publish':
      return readIfOnHead(JOBS.publish.output, readPublication);
    case 'post-check':
      return read(JOBS['post-check'].output, (_run, posted) => [
        ...missingNoteRisk(posted),
        fact('check.posted', { commit: purpose.head, passed: purpose.passed }),
      ]);
    case 'check-task':
      return read(JOBS['check-task'].output, (_run, check) => [fact('evaluation.checked', check)]);
    case 'grade':
      return read(JOBS.grade.output, (_run, grade) => [fact('evaluation.graded', grade)]);
    case 'link':
      throw new Error(`A change has no job for the purpose ${purpose.type}.`);
  }
}
