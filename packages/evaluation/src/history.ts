import type { CommitInfo, GitMirror } from '@slipway/git';
import { withTestsOf } from '@slipway/test-trees';
import type { Candidate } from './task';

/** The last commits up to `head`, the latest first. Each is looked at only when it is asked for. */
export async function* historyCandidates(
  mirror: GitMirror,
  { repo, head, commits }: { repo: string; head: string; commits: number },
): AsyncGenerator<Candidate> {
  for (const commit of await mirror.history.latest(head, commits)) {
    const { sha, parents, message } = commit;
    const [base = ''] = parents;
    const reason = await whyNoTask(mirror, commit);
    const task = {
      id: sha,
      repo,
      base,
      instruction: message.trim(),
      reference: { type: 'commit', commit: sha },
    } as const;
    yield reason === null ? { type: 'task', task } : { type: 'skipped', skipped: { commit: sha, reason } };
  }
}

async function whyNoTask(mirror: GitMirror, { tree, parents, message }: CommitInfo): Promise<string | null> {
  const [parent] = parents;
  if (parent === undefined) return 'It has no parent in this clone.';
  if (parents.length > 1) return 'It is a merge.';
  if (message.trim() === '') return 'It has no message.';
  const withTests = await withTestsOf(mirror, parent, { tree }, null);
  if ((await mirror.changedPaths(parent, withTests)).length === 0) return 'It changes no test.';
  return withTests === tree ? 'It changes only tests.' : null;
}
