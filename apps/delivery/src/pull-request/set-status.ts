import { JobFailed, type Repo, shortSha } from '@slipway/contracts';
import type { CommitStatus, Forge } from '@slipway/forges';
import type { DeliveryContext } from '../job';

interface Wanted {
  sha: string;
  status: CommitStatus;
  /**
   * No person could mend a refusal, so it is only a warning. GitLab takes no status for a commit that is on no branch
   * of the project: one that a squash has left behind, or one in somebody else's fork.
   */
  mayBeRefused: boolean;
}

export function isInFork({ remotes }: Repo): boolean {
  return remotes?.fork_url !== undefined;
}

export async function setStatus(
  forge: Pick<Forge, 'ensureStatus'>,
  { sha, status, mayBeRefused }: Wanted,
  context: DeliveryContext,
): Promise<void> {
  try {
    await forge.ensureStatus(sha, status, () => context.fence());
  } catch (error) {
    if (!mayBeRefused || !(error instanceof JobFailed) || error.failure !== 'needs_person') throw error;
    context.reporter.trace('warning', `The forge took no status for ${shortSha(sha)}. ${error.message}`);
  }
}
