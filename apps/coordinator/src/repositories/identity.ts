// When two spellings are one repository, and two submissions one run. None of this says what a server may reach:
// the allow-list is held against each address as it was given.
import type { ForgeEntry, Repo, Settings } from '@slipway/contracts';
import { webAddress } from '@slipway/forges';
import { runKey, type Submitted } from '@slipway/workflow';
import { folderOf, isOnDisk, remoteAddress } from './address';

type Forges = readonly ForgeEntry[];

/** A checkout goes by its remote, or else by the folder that it shares with its linked worktrees. */
export function upstreamOf({ remote, git_dir, location }: Repo): string {
  return remote ?? git_dir ?? location;
}

/** Another port is another server, unless a forge's entry says that it is that forge's ssh. */
export function identityOf(repo: Repo, forges: Forges): string {
  const upstream = upstreamOf(repo);
  if (isOnDisk(upstream)) return folderOf(upstream);
  const address = remoteAddress(webAddress(upstream, forges) ?? upstream);
  if (!address) return upstream;
  const { home, host, port, path } = address;
  return `${home && `${home}@`}${host}${port && `:${port}`}${path}`;
}

/** This knows nothing of the forges, so it lets an ssh port belong to any web port of the same host. */
export function sameAddress(a: string, b: string): boolean {
  if (isOnDisk(a) && isOnDisk(b)) return folderOf(a) === folderOf(b);
  const [first, second] = [remoteAddress(a), remoteAddress(b)];
  if (!first || !second) return a === b;
  const otherServer = first.protocol === second.protocol && (first.port !== second.port || first.home !== second.home);
  return !otherServer && first.host === second.host && first.path === second.path;
}

/** Whether these are two spellings of one repository. A checkout and its remote are. */
export function sameRepo(a: Repo, b: Repo): boolean {
  const isCloneOf = ({ remote }: Repo, other: Repo): boolean =>
    remote !== null && !other.checkout && sameAddress(remote, other.location);
  return sameAddress(a.location, b.location) || isCloneOf(a, b) || isCloneOf(b, a);
}

const branchesOf = ({ git_dir, location }: Repo): string => folderOf(git_dir ?? location);

/** Whether both are on this disk, and a branch that is made in one is in the other. */
export function sharesBranches(a: Repo, b: Repo): boolean {
  return isOnDisk(a.location) && isOnDisk(b.location) && branchesOf(a) === branchesOf(b);
}

/** Clones share a run that ends in a pull request. Any other run uses one checkout, and belongs to that checkout. */
function placeOf(repo: Repo, { options, workflow, folder, queue, pull_request }: Submitted, forges: Forges): string {
  // Its URL, which is in the key too, says where it is.
  if (pull_request) return 'pull request';
  if (!repo.checkout) return `repository ${identityOf(repo, forges)}`;
  const deliversNewBranch = workflow.steps.includes('deliver') && workflow.starts_from !== 'branch';
  // A task folder or a queue is known by its path alone, and another checkout may have something else at that path.
  const isFileThere = Boolean(folder ?? queue);
  if (repo.remote === null || options.mode === 'lite' || isFileThere || !deliversNewBranch)
    return `checkout ${folderOf(repo.location)}`;
  if (webAddress(repo.remote, forges) !== null) return `repository ${identityOf(repo, forges)}`;
  return `clone ${branchesOf(repo)}`;
}

/** The key of an input, however its repositories and its issue's URL are spelled. */
export function inputKey(submitted: Submitted & { settings: Pick<Settings, 'forges'> }): string {
  const { assignment, settings } = submitted;
  const text = assignment.kind === 'issue' ? assignment.text.toLowerCase() : assignment.text;
  return runKey({ ...submitted, assignment: { ...assignment, text } }, (repo) =>
    placeOf(repo, submitted, settings.forges),
  );
}
