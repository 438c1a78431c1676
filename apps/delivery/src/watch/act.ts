import type { ActionResult, ForgeAction, Sighting } from '@slipway/contracts';
import { type PullView, refusalIn } from '@slipway/forges';
import type { LookContext } from './context';
import { deleteBranch } from './delete-branch';
import { merge } from './merge';
import { statusCommentText } from './status-comment';

/** An item as it was read before its actions. `pull` is null for an issue. */
export interface Seen {
  number: number;
  sighting: Sighting;
  pull: PullView | null;
}

const DONE = { type: 'done' } as const;

export async function act(action: ForgeAction, seen: Seen, context: LookContext): Promise<ActionResult> {
  try {
    return await perform(action, seen, context);
  } catch (error) {
    const reason = refusalIn(error);
    // A merge that is refused says so itself. Any other refusal on its way may come after the merge.
    if (reason === null || action.type === 'merge') throw error;
    return { type: 'refused', reason };
  }
}

async function perform(action: ForgeAction, seen: Seen, context: LookContext): Promise<ActionResult> {
  const { following, fence } = context;
  const { number, sighting } = seen;
  switch (action.type) {
    case 'say': {
      const text = statusCommentText(action.comment, sighting);
      await following.ensureStatusComment({ kind: sighting.kind, number }, text, fence);
      return DONE;
    }
    case 'rerun':
      await following.rerun(pullOf(seen), action.checks, fence);
      return DONE;
    case 'retarget':
      await following.retarget(pullOf(seen), action.base, fence);
      return DONE;
    case 'merge':
      return merge(pullOf(seen), action, context);
    case 'delete-branch':
      return deleteBranch(pullOf(seen), action.head, context);
    case 'close-issue':
      if (seen.pull) throw new Error(`${sighting.url} is a pull request, and the action is for an issue.`);
      await following.closeIssue(number, fence);
      return DONE;
  }
}

function pullOf({ pull, sighting }: Seen): PullView {
  if (pull === null) throw new Error(`${sighting.url} is an issue, and the action is for a pull request.`);
  return pull;
}
