import type { Commit, JobInput } from '@slipway/contracts';
import type { JobEnvironment } from '@slipway/agent-jobs';
import type { NewCommit } from '@slipway/git';

export type CoderEnvironment = JobEnvironment<Omit<JobInput<'run-step'>, 'step'>>;

/** Commits a tree with one of `CommitMessages`, and stores its bundle for later jobs. */
export async function commitTree(
  environment: CoderEnvironment,
  { tree, parents, message }: Omit<NewCommit, 'trailers'>,
): Promise<Commit> {
  const { job, mirror, context } = environment;
  const sha = await mirror.commit({ tree, parents, message, trailers: {} });
  return mirror.send(job.base, sha, context.blobs);
}
