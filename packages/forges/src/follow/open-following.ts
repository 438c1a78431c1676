import { accessTo } from '../access';
import { ADAPTERS } from '../adapters';
import { locate } from '../address';
import { isFrom } from '../ensure';
import { nullIfNotFound, Refused } from '../errors';
import type { Following } from '../follow-types';
import { ResponseCache } from '../response-cache';
import type { ForgeOptions, RepoDetails } from '../types';
import { readActivity, readFeedback } from './activity';
import type { Clients } from './clients';
import { ensureAnswers, ensureFindings, ensureStatusComment } from './ensure-comments';
import { closeIssue, merge, rerun, retarget } from './ensure-state';
import { sightIssue } from './issue-sighting';

/** Null when no forge holds the address. Throws JobFailed for an ssh address that two forges could hold. */
export function openFollowing(options: ForgeOptions): Following | null {
  const repo = locate(options);
  if (repo === null) return null;
  const adapter = ADAPTERS[repo.entry.type];
  // Without a service's cache, the calls of this object at least share an App's token.
  const { env, cache = new ResponseCache() } = options;
  const { readerOf, read, write } = accessTo<Clients>(repo, { env, cache }, async (one, send) => ({
    adapter,
    forge: await adapter.connect(one, send),
    follow: await adapter.connectFollow(one, send),
  }));

  return {
    changedSince: (since, issues) => read(({ follow }) => follow.changedSince(since, issues)),
    labelled: (label) => read(({ follow }) => follow.labelled(label)),
    issue: (number, label) =>
      read(async (clients) => {
        const issue = await nullIfGone(clients, clients.follow.issue(number));
        return issue && sightIssue(clients, { ...issue, number }, label);
      }),
    pull: (number) => read((clients) => nullIfGone(clients, clients.follow.pull(number))),
    pullsUsingBranchOf: ({ branch, fork_path }) =>
      read(async (clients) => {
        if (fork_path === null) return pullsUsing(clients, branch);
        const fork = await readerOf({ ...repo, path: fork_path });
        const fromFork = await pullsFrom(clients, branch, await fork.forge.repository());
        return [...fromFork, ...((await nullIfNotFound(pullsUsing(fork, branch))) ?? [])];
      }),
    activity: (pull, bots) => read((clients) => readActivity(clients, pull, bots)),
    feedback: (pull, bots) => read((clients) => readFeedback(clients, pull, bots)),

    ensureStatusComment: (item, body, lease) => write(lease, (access) => ensureStatusComment(access, item, body)),
    ensureAnswers: (pull, answers, lease) => write(lease, (access) => ensureAnswers(access, pull, answers)),
    ensureFindings: (pull, findings, lease) => write(lease, (access) => ensureFindings(access, pull, findings)),
    rerun: (pull, checks, lease) => write(lease, (access) => rerun(access, pull, checks)),
    retarget: (pull, base, lease) => write(lease, (access) => retarget(access, pull, base)),
    merge: (pull, method, lease) => write(lease, (access) => merge(access, pull, method)),
    closeIssue: (number, lease) => write(lease, (access) => closeIssue(access, number)),
  };
}

async function pullsFrom({ forge }: Clients, branch: string, fork?: RepoDetails): Promise<number[]> {
  return (await forge.openPulls(branch, fork)).filter((pull) => isFrom(pull, branch, fork)).map(({ number }) => number);
}

async function pullsUsing(clients: Clients, branch: string): Promise<number[]> {
  return [...(await pullsFrom(clients, branch)), ...(await clients.follow.pullsInto(branch))];
}

async function nullIfGone<Item>({ forge }: Clients, request: Promise<Item>): Promise<Item | null> {
  try {
    return await request;
  } catch (error) {
    // GitHub answers 410 for an issue that was deleted.
    if (!(error instanceof Refused) || ![404, 410].includes(error.status)) throw error;
    // A repository that the token cannot see answers 404 as well, and that must not pass for a missing item.
    await forge.repository();
    return null;
  }
}
