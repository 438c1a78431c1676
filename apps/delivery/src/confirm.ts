import type { JobInput, JobOutput } from '@slipway/contracts';
import { listRefs } from './branches';
import { type Context, mirrorFor } from './job';

export async function confirm(job: JobInput<'confirm'>, context: Context): Promise<JobOutput<'confirm'>> {
  const { branch, commit, pushed } = job.delivery;
  const { own, remote } = await listRefs(await mirrorFor(job, context), pushed);
  return { stands: [own, remote ?? own].every((refs) => refs.branches.get(branch) === commit), issue: null };
}
