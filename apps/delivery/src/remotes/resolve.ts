// Where a run takes its base from, where it pushes, and where its pull request goes.
import type { Check, JobInput, Remotes } from '@slipway/contracts';
import { type GitMirror, isUrl, type Remote, remoteSetupOf, repoPathOf, type RemoteSetup } from '@slipway/git';
import { type DeliveryContext, openJobMirror } from '../job';
import { type Hosted, HostedRepos, nullIfDenied, webUrlOf } from './hosted';
import { chooseBaseRepo } from './parent';

type Job = JobInput<'inspect'>;

export interface Resolved {
  /** The job, with its repository's `remotes`, and with `base_ref` in the terms of the remote that they name. */
  job: Job;
  /**
   * Set if a forge holds the repository that is pushed to. `base` is `head` unless that is a fork. `isInvited`: the
   * fork's owner lets the base's writers push to the branch.
   */
  hosted: { repos: HostedRepos; head: Hosted; base: Hosted; isInvited?: boolean | undefined } | null;
  checks: Check[];
}

export async function resolveRemotes(given: Job, context: DeliveryContext): Promise<Resolved> {
  const { repo } = given;
  if (repo.remote === null && !isUrl(repo.location)) return { job: given, hosted: null, checks: [] };
  const mirror = await openJobMirror(given, context);
  const setup = await remoteSetupOf(mirror.repository);
  const repos = new HostedRepos(given.forges, setup.settings, context.env);
  const { named, base_ref } = await remoteInBaseRef(given, setup, mirror);
  const jobWith = (remotes: Remotes): Job => ({ ...given, base_ref, repo: { ...repo, remotes } });

  const usual = setup.forPushes ?? setup.tracked;
  const asGitHasIt = { base_url: (named ?? setup.tracked).url, push_url: usual.pushUrl };
  const isForPullRequest = given.mode === 'full';
  const head = isForPullRequest ? await chooseHead(setup, repos) : await pushedTo(usual, repos);
  if (head === null) return { job: jobWith(asGitHasIt), hosted: null, checks: [] };
  if (!isForPullRequest || !(await head.forge.hasWriteToken())) {
    const remotes = { ...asGitHasIt, forge_url: webUrlOf(head.forge) };
    return { job: jobWith(remotes), hosted: { repos, head, base: head }, checks: [] };
  }

  const { base, isFork, checks } = await chooseBaseRepo({
    job: { ...given, base_ref },
    setup,
    repos,
    mirror,
    head,
    named,
  });
  const remotes: Remotes = {
    base_url: base.url,
    push_url: head.url,
    forge_url: webUrlOf(base.forge),
    ...(isFork && { fork_url: webUrlOf(head.forge) }),
  };
  return { job: jobWith(remotes), hosted: { repos, head, base }, checks };
}

/** `--base upstream/main` names a remote as well as a branch. Later steps know the base's remote as origin. */
async function remoteInBaseRef(
  { base_ref, repo, mode }: Job,
  { all }: RemoteSetup,
  { repository }: GitMirror,
): Promise<{ named: Remote | null; base_ref: string | null }> {
  const named = all.find(({ name }) => base_ref?.startsWith(`${name}/`));
  if (!named || base_ref === null || (mode === 'lite' && named.name === 'origin')) return { named: null, base_ref };
  const branch = base_ref.slice(named.name.length + 1);
  const branches = (await nullIfDenied(repository.refs(named.url)))?.branches;
  if (!branches?.has(branch) || branches.has(base_ref)) return { named: null, base_ref };
  return { named, base_ref: repo.checkout ? `origin/${branch}` : branch };
}

/** A forge's SSH server may have a name of its own, which only a remote's two addresses together give away. */
export async function pushedTo({ url, pushUrl }: Remote, repos: HostedRepos): Promise<Hosted | null> {
  const isSsh = isUrl(pushUrl) && !/^(https?|file):/i.test(pushUrl);
  const isOtherWayIn = isSsh && url !== pushUrl && repoPathOf(url) === repoPathOf(pushUrl);
  const found = (await repos.at(pushUrl)) ?? (isOtherWayIn ? await repos.at(url) : null);
  return found && { url: pushUrl, forge: found.forge };
}

/**
 * The repository that gets the new branch. Unless git is told, that is origin if it is a fork of the tracked remote,
 * and else the tracked remote. If the token may not write there, it is a fork among the remotes where it may.
 */
async function chooseHead({ all, tracked, forPushes }: RemoteSetup, repos: HostedRepos): Promise<Hosted | null> {
  const usual = await pushedTo(forPushes ?? tracked, repos);
  const project = forPushes || all.length === 1 ? null : await repos.at(tracked.url);
  if (!project || !(await project.forge.hasWriteToken())) return usual;
  const canPush = async (one: Hosted): Promise<boolean> => (await nullIfDenied(repos.details(one)))?.canPush === true;

  const origin = all.find((remote) => remote !== tracked && remote.name === 'origin');
  const atOrigin = origin ? await pushedTo(origin, repos) : null;
  if (atOrigin && (await repos.descendsFrom(atOrigin, project))) return atOrigin;
  if (usual && (await canPush(usual))) return usual;
  // The current branch may follow a colleague's fork of origin.
  if (atOrigin && (await repos.descendsFrom(project, atOrigin)) && (await canPush(atOrigin))) return atOrigin;
  for (const remote of all.filter((one) => one !== tracked)) {
    const other = await pushedTo(remote, repos);
    if (other && (await repos.descendsFrom(other, project)) && (await canPush(other))) return other;
  }
  return usual;
}
