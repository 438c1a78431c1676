// The base's tests and checks on the head's code. They run first, so that reviewers can be shown what fails.
import type { JobOutput } from '@slipway/contracts';
import { fact, type Fact } from '../../engine/fact';
import type { WantedJob } from '../../engine/step';
import { headOf } from '../head';
import { testingJob } from '../job-inputs';
import type { ChangeRun } from '../state';

export function oldTestsJob(run: ChangeRun): WantedJob {
  const at = headOf(run);
  return {
    purpose: { type: 'old-tests', head: at.sha },
    label: 'run the old tests',
    at,
    build: (context) => ({ kind: 'old-tests', input: testingJob(run, context) }),
  };
}

export function readOldTests(_run: ChangeRun, { baseline, ...oldTests }: JobOutput<'old-tests'>): Fact[] {
  return [...(baseline ? [fact('base.tested', baseline)] : []), fact('verification.compared', oldTests)];
}
