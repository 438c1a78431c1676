import type { JobInput } from '@slipway/contracts';
import type { ResponseCache } from '@slipway/forges';
import type { JobContext } from '@slipway/worker';
import { type GitMirror, openMirror } from '@slipway/git';

/** The part of a job's context that git work needs. */
export type DeliveryContext = Pick<
  JobContext,
  'signal' | 'blobs' | 'dir' | 'mirrorsDir' | 'env' | 'fence' | 'reporter' | 'masker'
> & { cache?: ResponseCache };

export function openJobMirror(
  { repo, forges }: Pick<JobInput<'diff'>, 'repo' | 'forges'>,
  context: DeliveryContext,
): Promise<GitMirror> {
  const { mirrorsDir: rootDir, env, signal, cache } = context;
  return openMirror({ repo, forges, rootDir, env, signal, cache });
}

/** The mirror, holding the job's base and commit. */
export async function openMirrorAtCommit(job: JobInput<'diff'>, context: DeliveryContext): Promise<GitMirror> {
  const mirror = await openJobMirror(job, context);
  await mirror.receive(job.base, [job.at], context.blobs);
  return mirror;
}
