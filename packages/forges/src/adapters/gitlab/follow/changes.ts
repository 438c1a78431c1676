import { parseReply, type Send } from '../../../http';
import type { FollowClient, Time } from '../../follow-types';
import type { ForgeRepo } from '../../types';
import { PAGE_SIZE } from '../gitbeaker';
import { openProject } from './project';
import { Listed } from './schemas';

/** A comment does not move an item's `updated_at` if that is less than a minute old. */
const UNRECORDED_MS = 60_000;

/** An item counts as changing until a minute after its `updated_at`, or a prompt answer to Slipway would be missed. */
export async function changedSince(
  repo: ForgeRepo,
  send: Send,
  { since, issues }: { since: Time; issues: boolean },
): ReturnType<FollowClient['changedSince']> {
  // By GitLab's clock, which may differ from this machine's.
  let nowMs = 0;
  const { api, path: projectId } = openProject(repo, async (url, request) => {
    const response = await send(url, request);
    nowMs ||= Date.parse(response.headers.get('date') ?? '') || Date.now();
    return response;
  });
  const updatedAfter = new Date(Date.parse(since) - UNRECORDED_MS).toISOString();
  const query = { projectId, updatedAfter, scope: 'all', orderBy: 'updated_at', perPage: PAGE_SIZE } as const;
  const lists = [
    { kind: 'pull', items: await api.MergeRequests.all(query) },
    { kind: 'issue', items: issues ? await api.Issues.all(query) : [] },
  ] as const;
  return lists.flatMap(({ kind, items }) =>
    parseReply(Listed, items).map(({ iid, updated_at }) => {
      const recordedMs = Date.parse(updated_at);
      const latestMs = Math.max(recordedMs, Math.min(recordedMs + UNRECORDED_MS, nowMs));
      return { kind, number: iid, updated_at: new Date(latestMs).toISOString() };
    }),
  );
}
