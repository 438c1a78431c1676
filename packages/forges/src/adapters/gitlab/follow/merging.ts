import { type MergeMethod, oneLine, shortSha } from '@slipway/contracts';
import { Refused, TransientError } from '../../../errors';
import { parseReply } from '../../../http';
import type { PullView } from '../../follow-types';
import type { Project } from './project';
import { Approvals, MergeRequest } from './schemas';

// The values of `detailed_merge_status`, which names only the first thing that is in the way.
const UNSETTLED = new Set(['unchecked', 'checking', 'preparing', 'approvals_syncing']);
const NOT_RULES = new Map([
  ['need_rebase', 'it is behind its base'],
  ['conflict', 'it conflicts with its base'],
  ['broken_status', 'it conflicts with its base'],
  ['draft_status', 'it is a draft'],
  ['not_open', 'it is not open'],
]);
const RULES = new Map([
  ['ci_must_pass', 'its pipeline must pass'],
  ['ci_still_running', 'its pipeline is still running'],
  ['commits_status', 'its branch is gone, or has no commits'],
  ['discussions_not_resolved', 'its threads must be resolved'],
  ['requested_changes', 'a reviewer has requested changes'],
  ['merge_request_blocked', 'another merge request must be merged first'],
  ['blocked_status', 'another merge request must be merged first'],
  ['status_checks_must_pass', 'its external status checks must pass'],
  ['external_status_checks', 'its external status checks must pass'],
  ['jira_association_missing', 'its title or description must name a Jira issue'],
  ['merge_time', 'it is set to be merged only after a later time'],
  ['locked_paths', 'it changes a path that somebody has locked'],
  ['locked_lfs_files', 'it changes a file that somebody has locked'],
  ['security_policy_violations', 'it breaks a security policy'],
  ['policies_denied', 'it breaks a security policy'],
  ['title_regex', "its title does not match the project's pattern"],
]);
const MERGE_TRAIN = 'the project merges by a merge train, which Slipway neither joins nor skips';

/** Which of the project's rules is in the way. */
export async function brokenRule(project: Project, request: MergeRequest): Promise<string | null> {
  const status = request.detailed_merge_status;
  // A needed rebase, or a status that is being worked out, hides a missing approval.
  if (status === 'not_approved' || status === 'need_rebase' || UNSETTLED.has(status ?? '')) {
    const reply = await project.api.MergeRequestApprovals.showConfiguration(project.path, {
      mergerequestIId: request.iid,
    });
    const left = parseReply(Approvals, reply).approvals_left;
    if (left) return `it needs ${left} more approval${left === 1 ? '' : 's'}`;
    if (status === 'not_approved') return 'it needs approval';
  }
  if (status && status !== 'mergeable' && !UNSETTLED.has(status) && !NOT_RULES.has(status))
    return RULES.get(status) ?? `GitLab gives its merge status as "${status}"`;
  if (request.user?.can_merge === false) return `Slipway's account may not merge into ${request.target_branch}`;
  return (await hasMergeTrain(project)) ? MERGE_TRAIN : null;
}

/**
 * The project's settings choose between a merge commit and a fast-forward, so `merge` and `rebase` both mean "do not
 * squash". GitLab is never asked to rebase, which would make commits that nobody has tested.
 */
export async function merge(project: Project, pull: PullView, method: MergeMethod): Promise<void> {
  // GitLab would put it ahead of the train, and start all of the train's pipelines again.
  if (await hasMergeTrain(project)) throw refusal(pull, MERGE_TRAIN);
  const id = await project.id();
  let failure: Error | undefined;
  let request: MergeRequest;
  try {
    const options = { sha: pull.head, squash: method === 'squash' };
    request = parseReply(MergeRequest, await project.api.MergeRequests.merge(id, pull.number, options));
  } catch (error) {
    if (!(error instanceof Refused || error instanceof TransientError)) throw error;
    // The reply gives no reason: 405 is for any rule, 409 for another head, and 401 for an account that may not merge.
    failure = error;
    request = await project.mergeRequest(pull.number);
  }

  if (request.sha !== pull.head) throw refusal(pull, `its head is no longer ${shortSha(pull.head)}`);
  if (request.state === 'merged') return;
  if (failure instanceof TransientError) throw failure;
  const status = request.detailed_merge_status;
  const undecided = new TransientError(`GitLab is still checking or merging ${pull.url}: try again later.`);
  if (request.state === 'locked') throw undecided;
  const reason = (await brokenRule(project, request)) ?? NOT_RULES.get(status);
  if (reason) throw refusal(pull, reason);
  // Its check may have ended between the refusal and this look.
  const wasChecking = status === 'mergeable' && failure instanceof Refused && failure.status === 405;
  if (UNSETTLED.has(status) || wasChecking) throw undecided;
  if (request.merge_error) throw refusal(pull, oneLine(request.merge_error));
  throw failure ?? undecided;
}

async function hasMergeTrain(project: Project): Promise<boolean> {
  const { merge_pipelines_enabled, merge_trains_enabled } = await project.details();
  return Boolean(merge_pipelines_enabled && merge_trains_enabled);
}

function refusal({ url }: PullView, reason: string): Refused {
  return new Refused(405, `${url} cannot be merged (${reason}): settle that on the forge, or merge it there.`, reason);
}
