// Takes up a pull request: its head as the forge's git has it, how that stands to its base, and what is open on it.
import { type Inspection, type InspectedPull, type JobInput, shortSha } from '@slipway/contracts';
import { type GitMirror, threeWayBase } from '@slipway/git';
import { type Base, defaultBranch } from '../base';
import { listRefs } from '../branches';
import { checkCommitSettings } from '../commit-settings';
import { pushUrlOf, upstreamOf } from '../forge';
import { type DeliveryContext, openJobMirror } from '../job';
import { assertMayComment, assertMayPushToFork, checkDelivery, type Planned } from '../remotes/delivery-checks';
import { readRules } from '../rules';
import { sharedWithDefault } from '../shared-with-default';
import { readFeedback } from './feedback';
import { type OpenPull, refuse, resolvePull } from './remotes';

type Job = JobInput<'inspect'>;

export async function inspectPullRequest(given: Job, url: string, context: DeliveryContext): Promise<Inspection> {
  const resolved = await resolvePull(given, url, context);
  await assertMayComment(resolved);
  const { job, hosted, pull } = resolved;
  const mirror = await openJobMirror(job, context);
  const repoRefs = await listRefs(mirror);
  const { base, ...taken } = await takeUp(job, pull, mirror, context);
  // The commands and the rules are the base's, so that a pull request cannot choose what it is held to.
  const rules = await readRules(mirror, base.sha, job.repo);
  const inspection: Inspection = {
    base: base.sha,
    base_branch: base.branch,
    default_branch: defaultBranch(repoRefs, job.repo.checkout),
    ...(await sharedWithDefault(base, mirror, repoRefs)),
    ...rules,
    ...taken,
    branch_taken: null,
    stale_files: [],
    forge: 'ready',
    remotes: job.repo.remotes,
    issue: null,
  };
  if (!job.delivers) return inspection;

  const { branch, from_fork } = pull.view;
  const { committer } = job;
  const commitRules = rules.config.commit;
  const planned: Planned = { branch, exists: true, taken: null, base, forge: 'ready', committer, commitRules };
  await checkCommitSettings({ ...job, base: base.sha, commit_rules: commitRules }, mirror, context);
  if (from_fork && hosted) await assertMayPushToFork(hosted, planned, mirror);
  return { ...inspection, ...(await checkDelivery(resolved, planned, mirror, context)) };
}

async function takeUp(
  job: Job,
  pull: OpenPull,
  mirror: GitMirror,
  context: DeliveryContext,
): Promise<{ base: Base } & Required<Pick<Inspection, 'taken_up' | 'pull'>>> {
  const { view, following } = pull;
  const { repository, history } = mirror;
  const allowed = job.pull?.head;
  const [head, { branches }] = await Promise.all([
    headOfPull(job, pull, mirror),
    repository.refs(upstreamOf(job.repo)),
  ]);
  if (head === undefined) refuse(`The branch ${view.branch} of ${view.url} is gone. Restore it, and ask again.`);
  if (allowed !== undefined && head !== allowed) {
    const what = `${view.url} is at ${shortSha(head)} now, and only ${shortSha(allowed)} was allowed to run.`;
    refuse(`${what} Read the new commits, and ask again.`);
  }
  const tip = branches.get(view.base) ?? refuse(`The base of ${view.url}, ${view.base}, is gone. Give it another.`);
  await repository.ensureCommit(tip);
  await repository.ensureCommit(head);
  const sha =
    (await history.mergeBase(tip, head)) ??
    refuse(
      `${view.url} shares no history with its base, ${view.base}. Give it another base, or deepen a shallow clone.`,
    );
  if (sha === head) refuse(`${view.url} has no commit that ${view.base} lacks. Push one, or close it.`);

  const is_pinned =
    allowed !== undefined || (view.from_fork && (await following.activity(view, [])).stranger_pushed_at !== null);
  return {
    base: { sha, branch: view.base },
    taken_up: { branch: view.branch, commit: await mirror.send(sha, head, context.blobs) },
    pull: {
      number: view.number,
      is_pinned,
      behind: sha === tip ? null : await howBehind(job, { head, tip }, mirror),
      // The forge may still show the head before a push, and the checks of that one are not wanted.
      ...(await readFeedback(job, { following, view: { ...view, head } }, context)),
    },
  };
}

async function headOfPull(job: Job, { view }: OpenPull, { repository }: GitMirror): Promise<string | undefined> {
  if (view.from_fork && !job.delivers)
    return (await repository.pullRequestHeads(upstreamOf(job.repo))).get(view.number);
  return (await repository.refs(pushUrlOf(job.repo))).branches.get(view.branch);
}

async function howBehind(
  job: Job,
  { head, tip }: { head: string; tip: string },
  { repository, history }: GitMirror,
): Promise<InspectedPull['behind']> {
  const below = job.pull?.merged_below;
  const isKnown = below !== undefined && (await repository.tryEnsureCommit(below));
  const landed = (isKnown && (await history.mergeBase(head, below))) || undefined;
  const since = await threeWayBase(history, { ours: head, theirs: tip, landed });
  const conflicts = since !== null && (await history.conflicts({ since, ours: head, theirs: tip })).length > 0;
  return { commit: tip, ...(landed && { landed }), conflicts };
}
