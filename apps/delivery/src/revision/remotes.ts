// The remotes of a run on an open pull request. The pull request says where its base and its branch are.
import { JobFailed, type JobInput, type Remotes } from '@slipway/contracts';
import { type Following, openFollowing, parsePullUrl, type PullView } from '@slipway/forges';
import { remoteSetupOf, type RemoteSetup } from '@slipway/git';
import { notConfigured } from '../forge';
import { type DeliveryContext, openJobMirror } from '../job';
import { type Hosted, HostedRepos, nullIfDenied, webUrlOf } from '../remotes/hosted';
import { pushedTo, type Resolved } from '../remotes/resolve';

type Job = JobInput<'inspect'>;

export interface OpenPull {
  view: PullView;
  following: Following;
}

export function refuse(message: string): never {
  throw new JobFailed('bad_input', message);
}

export async function resolvePull(
  given: Job,
  url: string,
  context: DeliveryContext,
): Promise<Resolved & { pull: OpenPull }> {
  const { repo, forges } = given;
  const { repository, number } = parsePullUrl(url) ?? refuse(`${url} is not the URL of a pull request.`);
  const setup = await remoteSetupOf((await openJobMirror(given, context)).repository);
  const repos = new HostedRepos(forges, setup.settings, context.env);
  const hosted = await hostedRemotes(setup, repos);
  const named = await repos.at(repository);
  // A forge may show another address than the one that Slipway reaches it by. It then has to confirm the URL, below.
  const base = named
    ? ((await baseAmong(hosted, repos, named)) ??
      refuse(`${url} is a pull request of another repository than ${repo.location}. Give --repo ${repository}.`))
    : (hosted.find(({ forge }) => repository.toLowerCase().endsWith(`/${forge.path.toLowerCase()}`)) ??
      notConfigured(repository));
  if (!(await base.forge.hasWriteToken())) {
    const remedy = 'Give Slipway one that can write there, then resume.';
    throw new JobFailed('needs_person', `There is no token for ${base.forge.root}, which has ${url}. ${remedy}`);
  }

  const forge_url = webUrlOf(base.forge);
  const following = openFollowing({ url: forge_url, forges, env: context.env }) ?? notConfigured(forge_url);
  const view = (await following.pull(number)) ?? refuse(`${repository} has no pull request ${number}. Check the URL.`);
  if (!named && view.url.toLowerCase() !== url.toLowerCase()) notConfigured(repository);
  if (view.state === 'merged') refuse(`${url} is merged already. Start a new run for any further change.`);
  if (view.state === 'closed') refuse(`${url} is closed. Reopen it first.`);

  const fork = view.fork_path === null ? null : repos.beside(base, view.fork_path);
  if (view.from_fork && !fork && given.delivers)
    refuse(`The fork that ${url} came from is gone, so there is no branch to add to. Open a new pull request.`);
  // A check pushes nothing, and reads a fork's commits from the base's repository.
  const head = given.delivers ? await pushAddress(setup, repos, fork ?? base) : base;
  const remotes: Remotes = {
    base_url: base.url,
    push_url: head.url,
    forge_url,
    ...(fork && { fork_url: webUrlOf(fork.forge) }),
  };
  return {
    job: { ...given, base_ref: view.base, repo: { ...repo, remotes } },
    hosted: { repos, head, base, isInvited: view.maintainers_may_push },
    checks: [],
    pull: { view, following },
  };
}

async function hostedRemotes({ tracked, all }: RemoteSetup, repos: HostedRepos): Promise<Hosted[]> {
  const found = await Promise.all([...new Set([tracked, ...all])].map(({ url }) => nullIfDenied(repos.at(url))));
  return found.filter((one) => one !== null);
}

/** The pull request's repository, if it is a remote or a remote is a fork of it. */
async function baseAmong(remotes: readonly Hosted[], repos: HostedRepos, named: Hosted): Promise<Hosted | null> {
  for (const remote of remotes) if (await repos.isSame(remote, named)) return remote;
  for (const remote of remotes)
    if (await repos.descendsFrom(remote, named)) return repos.beside(remote, named.forge.path);
  return null;
}

/** A remote's own push address is preferred, as it may be the one that the user has a key for. */
async function pushAddress({ tracked, all }: RemoteSetup, repos: HostedRepos, wanted: Hosted): Promise<Hosted> {
  for (const remote of new Set([tracked, ...all])) {
    const pushed = await nullIfDenied(pushedTo(remote, repos));
    if (pushed && (await repos.isSame(pushed, wanted))) return pushed;
  }
  return wanted;
}
