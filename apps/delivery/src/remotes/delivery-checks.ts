// Finds out, before any agent is paid and without writing anything, whether the run could be delivered.
import { type ForgeCheck, type Inspection, JobFailed, PULL_REQUEST_CHECK, type Repo } from '@slipway/contracts';
import type { BranchRules } from '@slipway/forges';
import { assertMayPush, FORK_REMEDY, type GitMirror, isOnDisk } from '@slipway/git';
import { pushUrlOf, upstreamOf } from '../forge';
import type { DeliveryContext } from '../job';
import { nullIfDenied } from './hosted';
import type { Resolved } from './resolve';
import { checkRules, passed, type PlannedPush, stop, warning, wording } from './rule-checks';

export interface Planned extends PlannedPush {
  /** Whether `branch` is on the server already. */
  exists: boolean;
  /** A branch with other commits, which the run may be told to build on in place of making `branch`. */
  taken: string | null;
  base: { sha: string; branch: string | null };
  forge: Inspection['forge'];
}

type Checked = Pick<Inspection, 'forge_checks' | 'message_rules' | 'closed_choices'>;
type Found = { found: ForgeCheck[] } & Omit<Checked, 'forge_checks'>;
type Hosting = NonNullable<Resolved['hosted']>;

/** Rejects, with each cause and its remedy, if the run is to be delivered and could not be. */
export async function checkDelivery(
  resolved: Resolved,
  planned: Planned,
  mirror: GitMirror,
  { reporter }: DeliveryContext,
): Promise<Checked> {
  const { job, hosted, checks } = resolved;
  const opensPullRequest = hosted !== null && planned.forge === 'ready' && job.mode === 'full';
  const {
    found,
    message_rules = [],
    closed_choices,
  }: Found = opensPullRequest
    ? await checkPullRequest(hosted, planned, mirror)
    : { found: await checkPlainBranch(resolved, planned, mirror) };
  const all: ForgeCheck[] = [...checks, ...found];
  if (job.delivers) {
    if (stopsIn(all)) throw new JobFailed('needs_person', stopsIn(all));
    for (const { ok, note } of all) if (!ok) reporter.trace('warning', note);
  }
  return {
    ...(all.length > 0 && { forge_checks: all }),
    ...(message_rules.length > 0 && { message_rules }),
    ...(closed_choices && { closed_choices }),
  };
}

const stopsIn = (checks: readonly ForgeCheck[]): string =>
  checks.flatMap(({ stops, note }) => (stops ? [note] : [])).join(' ');

async function checkPlainBranch({ job, hosted }: Resolved, planned: Planned, mirror: GitMirror): Promise<ForgeCheck[]> {
  const { repo, mode, push } = job;
  // With no token, a repository that is no checkout waits for one.
  const isPushed = repo.checkout
    ? push === true && repo.remote !== null
    : !isOnDisk(repo.location) && planned.forge === 'none';
  const found = isPushed ? [await checkPush(pushUrlOf(repo), planned, mirror)] : [];
  if (found[0]?.ok && planned.forge === 'ready' && hosted?.repos.pushesWithToken(hosted.head))
    found.push(await attempt('token', () => checkAccount(hosted)));
  return mode === 'lite' ? found : [whyNoPullRequest(repo, planned), ...found];
}

function whyNoPullRequest(repo: Repo, { forge }: Planned): ForgeCheck {
  const none = (cause: string): string => `No pull request will be opened: ${cause}.`;
  if (forge === 'no_token')
    return warning(PULL_REQUEST_CHECK, none(`there is no token for ${repo.remotes?.forge_url}`));
  if (repo.checkout && repo.remote === null) return passed(PULL_REQUEST_CHECK, none('the repository has no remote'));
  const [fetchUrl, pushUrl] = [upstreamOf(repo), pushUrlOf(repo)];
  if (isOnDisk(fetchUrl) && isOnDisk(pushUrl))
    return passed(PULL_REQUEST_CHECK, none(`${pushUrl} is a folder, not a forge`));
  const where = pushUrl === fetchUrl ? pushUrl : `git pushes to ${pushUrl}, which`;
  const remedy = "For GitHub, GitLab or Gitea, add the host under forges in the operator's file";
  return warning(PULL_REQUEST_CHECK, none(`${where} is on no forge that Slipway knows. ${remedy}`));
}

/** For a run that is to answer comments or post findings, or whose pull request is to be followed. */
export async function assertMayComment({ job, hosted }: Resolved): Promise<void> {
  const forge = job.comments ? hosted?.base.forge : undefined;
  const scope = forge && (await forge.hasWriteToken()) ? await forge.missingCommentScope() : null;
  if (scope === null) return;
  const what = `The token for ${forge?.root} lacks the scope ${scope}, which it needs for comments.`;
  throw new JobFailed('needs_person', `${what} Replace it with one that has it, then resume.`);
}

/** For a pull request that is open already, whose fork nobody here may be able to give a right to. */
export async function assertMayPushToFork(hosting: Hosting, planned: Planned, mirror: GitMirror): Promise<void> {
  const push = await checkPush(hosting.head.url, planned, mirror);
  if (!push.stops && !(await attempt('token', () => checkAccount(hosting))).stops) return;
  const what = `Slipway cannot push to ${planned.branch} in the fork ${hosting.head.forge.path}.`;
  const remedy = 'Ask its author to allow edits by maintainers, or use slipway check, which pushes nothing.';
  throw new JobFailed('bad_input', [what, remedy, ...(push.stops ? [push.note] : [])].join(' '));
}

async function checkPullRequest(hosting: Hosting, planned: Planned, mirror: GitMirror): Promise<Found> {
  const { head, base } = hosting;
  const repository = await attempt('repository', () => checkRepositories(hosting));
  if (repository.stops) return { found: [repository] };
  const push = await checkPush(head.url, planned, mirror);
  if (push.stops) return { found: [repository, push] };
  const token = await attempt('token', () => checkToken(hosting));
  if (token.stops) return { found: [repository, token] };

  const [free, taken, ofBase] = await Promise.all([
    checkBranch(hosting, planned),
    planned.taken === null ? null : checkBranch(hosting, { ...planned, branch: planned.taken, exists: true }),
    planned.base.branch === null ? null : nullIfDenied(base.forge.branchRules(planned.base.branch, false)),
  ]);
  // While one of the two branches is open, the run stops only if it chooses the other.
  const { rules, checks } = taken && stopsIn(free.checks) && !stopsIn(taken.checks) ? taken : free;
  const found = [repository, push, token, ...checks];
  if (ofBase?.signatures && !rules?.signatures && !planned.committer?.signing_key_file) {
    const what = `${planned.base.branch} takes only signed commits, so the pull request may be hard to merge.`;
    found.push(warning('signatures', `${what} Set commit.signing_key_file in the operator's file to sign them.`));
  }
  return {
    found,
    message_rules: rules?.patterns.filter(({ subject }) => subject === 'message').map(wording) ?? [],
    ...(taken && { closed_choices: { build: stopsIn(taken.checks) || null, suffix: stopsIn(free.checks) || null } }),
  };
}

async function checkBranch(
  { head, base }: Hosting,
  planned: Planned,
): Promise<{ rules: BranchRules | null; checks: ForgeCheck[] }> {
  const rules = await nullIfDenied(head.forge.branchRules(planned.branch, planned.exists));
  // The run itself says what is wrong with delivering to the base.
  const isBase = head === base && planned.branch === planned.base.branch;
  return { rules, checks: rules && !isBase ? await checkRules(rules, planned) : [] };
}

async function checkRepositories({ repos, head, base }: Hosting): Promise<ForgeCheck> {
  const [from, to] = await Promise.all([repos.details(head), repos.details(base)]);
  const orFork =
    from.id === to.id
      ? ''
      : ", or keep the pull request in the fork with git config slipway.remote and the name of the fork's remote";
  if (from.archived)
    return stop('repository', `${from.path} is archived, so it takes no push. Unarchive it, then resume.`);
  if (to.archived)
    return stop(
      'repository',
      `${to.path} is archived, so it takes no pull request. Unarchive it${orFork}, then resume.`,
    );
  if (!to.takesPullRequests)
    return stop('repository', `${to.path} has pull requests turned off. Turn them on${orFork}, then resume.`);
  return passed('repository', `${to.path} is not archived, and takes pull requests.`);
}

function checkPush(url: string, { base, branch }: Planned, { repository }: GitMirror): Promise<ForgeCheck> {
  const tried = async (): Promise<ForgeCheck> => {
    await assertMayPush(repository, url, base.sha, branch);
    return passed('push', `Git may push to ${url}.`);
  };
  return attempt('push', tried, 'The branch could not be pushed, as a dry run shows. ');
}

/** Over SSH a key pushes, and the token still has to open the pull request and set its status. */
async function checkToken(hosting: Hosting): Promise<ForgeCheck> {
  const { repos, head } = hosting;
  const scope = await head.forge.missingScope(repos.pushesWithToken(head));
  const token = `The token for ${head.forge.root}`;
  if (scope) return stop('token', `${token} lacks the scope ${scope}. Replace it with one that has it, then resume.`);
  return checkAccount(hosting);
}

/** Where the dry run has settled it, the forge is not asked: GitLab's answer leaves out some ways to have a right. */
async function checkAccount({ repos, head, isInvited }: Hosting): Promise<ForgeCheck> {
  const { root, path, admitsReaders } = head.forge;
  const isSettled = isInvited === true || (repos.pushesWithToken(head) && !admitsReaders);
  if (isSettled || (await repos.details(head)).canPush !== false)
    return passed('token', `The token for ${root} is accepted, and the forge shows no right that it lacks.`);
  const remedy = `Give it write access, or ${FORK_REMEDY}, then resume.`;
  return stop('token', `The token for ${root} cannot push: its account may not write to ${path}. ${remedy}`);
}

/** An outage is thrown, and so tried again. Any other failure is what the check has found. */
async function attempt(item: string, check: () => Promise<ForgeCheck>, preface = ''): Promise<ForgeCheck> {
  try {
    return await check();
  } catch (error) {
    if (error instanceof JobFailed && error.failure !== 'transient') return stop(item, preface + error.message);
    throw error;
  }
}
