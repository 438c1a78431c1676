import { type Delivery, JobFailed, type JobInput, type JobOutput } from '@slipway/contracts';
import { mayBePushed } from './candidate';
import { withFinisher } from './commit-settings';
import { pushUrlOf } from './forge';
import { type DeliveryContext, openMirrorAtCommit } from './job';
import { ensureBranch, type PublishContext } from './ensure-branch';
import { noteInCheckout, notesUrlOfPull, pushNote } from './notes';
import { publishPullRequest } from './pull-request/publish-pull-request';
import { publishRevision } from './revision/publish-revision';

type Delivered = Extract<JobOutput<'publish'>, { type: 'delivered' }>;

/** Where the branch has to be for the change to count as delivered. */
interface Places {
  clone: string | null;
  server: string | null;
}

export async function publish(job: JobInput<'publish'>, context: DeliveryContext): Promise<JobOutput<'publish'>> {
  const { at } = job;
  const mirror = await openMirrorAtCommit(job, context);
  const publishing = { job, context, mirror };
  const isCandidate = await withFinisher(job, mirror, context, (finisher) =>
    mayBePushed(job, at.sha, { mirror, finisher }),
  );
  if (!isCandidate) return { type: 'no_candidate' };

  const places = await placesOf(publishing);
  // The note goes first, since the push of the branch starts CI.
  const note = await pushNote(publishing, notesUrlsOf(job, places));
  const answer = await deliver({ ...publishing, job: withRisk(job, note.problem) }, places);
  if (answer.type !== 'delivered') return answer;
  await noteInCheckout(publishing, note);
  return { ...answer, missing_note: note.problem };
}

async function placesOf({ job: { target, repo }, mirror }: PublishContext): Promise<Places> {
  const onlyServer = { clone: null, server: pushUrlOf(repo) };
  if (target.forge) return onlyServer;
  const remote = await mirror.repository.pushRemote();
  if (!repo.checkout && remote === null) return onlyServer;
  return { clone: repo.location, server: target.push ? remote : null };
}

/** A bare repository is a server too, even if it has a remote of its own. */
function notesUrlsOf({ repo, revises }: JobInput<'publish'>, { clone, server }: Places): string[] {
  if (revises) return [notesUrlOfPull(repo)];
  return [repo.checkout ? null : clone, server].filter((url) => url !== null);
}

function withRisk(job: JobInput<'publish'>, risk: string | undefined): JobInput<'publish'> {
  return risk === undefined ? job : { ...job, dossier: { ...job.dossier, risks: [...job.dossier.risks, risk] } };
}

async function deliver(publishing: PublishContext, { clone, server }: Places): Promise<JobOutput<'publish'>> {
  const { job } = publishing;
  const { target, at } = job;
  const delivered = async (how: Pick<Delivery, 'pull_request' | 'pushed'>): Promise<Delivered> => ({
    type: 'delivered',
    delivery: {
      branch: target.branch,
      commit: at.sha,
      ...how,
      worktree: await createLocalBranchAndWorktree(publishing),
    },
  });

  if (target.forge) {
    const answer = await (job.revises ? publishRevision(publishing, job.revises) : publishPullRequest(publishing));
    if ('type' in answer) return answer;
    const { number, url, base } = answer;
    return { ...(await delivered({ pull_request: { number, url }, pushed: true })), base_branch: base };
  }
  const moved = await ensureBranch(
    publishing,
    [clone, server].filter((url) => url !== null),
  );
  return moved ?? delivered({ pull_request: null, pushed: server !== null });
}

/**
 * Makes the local branch of a pull request, and the worktree if one was asked for, whose folder it returns. A failure
 * here is only a warning: the change is delivered already.
 */
async function createLocalBranchAndWorktree(publishing: PublishContext): Promise<string | null> {
  const { job, mirror, context } = publishing;
  const { branch, forge, worktree } = job.target;
  if (mirror.checkout === null) return null;
  // A local branch of the same name may have nothing to do with that of somebody's fork.
  if (job.revises && job.repo.remotes?.fork_url && (!worktree || branch === job.target.base_branch)) return null;
  const leftOut = (why: string): null => {
    context.reporter.trace(
      'warning',
      `The change is delivered, but its ${worktree ? 'worktree' : 'local branch'} could not be made. ${why}`,
    );
    return null;
  };
  try {
    if (forge && (await ensureBranch(publishing, [job.repo.location])))
      return leftOut(`A branch of yours is in the way of ${branch}.`);
    if (!worktree) return null;
    await context.fence();
    return await mirror.checkout.ensureWorktree(branch);
  } catch (error) {
    if (error instanceof JobFailed) return leftOut(error.message);
    throw error;
  }
}
