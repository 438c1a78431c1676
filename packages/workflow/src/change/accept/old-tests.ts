// The base's tests and checks on the head's code. They run first, so that reviewers can be shown what fails.
import { jobKey, type JobOutput } from '@slipway/contracts';
import { fact, type Fact } from '../../engine/fact';
import type { OpenJob } from '../../engine/state';
import type { WantedJob } from '../../engine/step';
import { directivesOf } from '../directives';
import { headOf } from '../head';
import { testingJob } from '../job-inputs';
import type { ChangeRun } from '../state';

export function oldTestsJob(run: ChangeRun): WantedJob {
  const at = headOf(run);
  const providers = directivesOf(run).providers.map((provider) => provider.at.sha);
  return {
    purpose: { type: 'old-tests', head: at.sha, providers },
    label: 'run the old tests',
    at,
    build: (context) => ({ kind: 'old-tests', input: testingJob(run, context) }),
  };
}

export function readOldTests(run: ChangeRun, { baseline, ...oldTests }: JobOutput<'old-tests'>, job: OpenJob): Fact[] {
  // The head, or the commit of a provider, may have changed while the tests ran.
  if (jobKey(job.purpose) !== jobKey(oldTestsJob(run).purpose)) return [];
  return [...(baseline ? [fact('base.tested', baseline)] : []), fact('verification.compared', oldTests)];
}
