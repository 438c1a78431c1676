import { type Commit, type JobInput, trailersOf } from '@slipway/contracts';
import type { Workbench } from '@slipway/agent-jobs';
import { createMasker, type Masker } from '@slipway/masking';
import { forgeSecrets, type NewCommit } from '@slipway/git';

export type Bench = Workbench<Omit<JobInput<'run-step'>, 'step'>>;

export async function maskerOf({ job, context }: Bench): Promise<Masker> {
  return createMasker(context.env, await forgeSecrets(job.forges, context.env));
}

/** Makes a commit of the run's, and stores it for the jobs to come. */
export async function commitTree(
  bench: Bench,
  { tree, parents, message }: Omit<NewCommit, 'trailers'>,
): Promise<Commit> {
  const { job, mirror, context } = bench;
  const trailers = trailersOf(job.run_id, job.identity);
  const sha = await mirror.commit({ tree, parents, message: (await maskerOf(bench)).text(message), trailers });
  return mirror.send(job.base, sha, context.blobs);
}
