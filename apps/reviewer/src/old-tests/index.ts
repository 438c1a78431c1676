// The job `old-tests`: the base's tests, and the base's definition of each check, on the change's code.
import type { JobEnvironment } from '@slipway/agent-jobs';
import { JobFailed, type JobOutput } from '@slipway/contracts';
import { oldTreesOf } from '@slipway/test-trees';
import { Judge } from '../judge';
import { Trial } from './trial';

export async function oldTests(environment: JobEnvironment): Promise<JobOutput<'old-tests'>> {
  const started = performance.now();
  const { job, mirror } = environment;
  const trees = await oldTreesOf(mirror, { base: job.base, head: job.at.sha, commands: job.commands });
  const judge = new Judge(environment);
  const trial = new Trial(environment, judge, trees);
  try {
    await trial.run();
  } catch (error) {
    // A base that has moved may be one that cannot be set up, which is no reason to stop the run.
    if (!(error instanceof JobFailed && error.failure === 'needs_person')) throw error;
    trial.problems.add('The base could not be tested, so what fails cannot be compared with it.');
    environment.context.reporter.trace('warning', error.message);
  }
  return {
    commit: job.at.sha,
    alterations: trial.alterations,
    ...(trial.problems.size > 0 && { problem: [...trial.problems].join(' ') }),
    duration_ms: Math.round(performance.now() - started),
    baseline: judge.newBaseline,
  };
}
