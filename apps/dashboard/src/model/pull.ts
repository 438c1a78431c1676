// What the pages say of a pull request.
import { pullEndOf, type PullLife, type PullState, type RunSummary } from '@slipway/contracts';
import { type Mark, STATES } from './words';

export const PULL_STATES: Record<PullState, Mark> = {
  open: { label: 'Open', tone: 'quiet' },
  merged: { label: 'Merged', tone: 'good' },
  closed: { label: 'Closed', tone: 'quiet' },
};

/** A run's state in a list. Once it is completed, the end of its pull request says more. */
export function markOf(run: RunSummary): Mark {
  const end = run.state === 'completed' ? pullEndOf(run) : null;
  return end ? PULL_STATES[end] : STATES[run.state];
}

export function followingOf({ following }: Pick<PullLife, 'following'>): string {
  if (!following) return 'Not followed';
  const causes = (['checks', 'comments', 'conflicts'] as const).filter((cause) => following[cause]);
  const follows = `Follows ${causes.join(', ') || 'commands only'}`;
  return following.merge ? `${follows}; merges by ${following.merge}` : follows;
}
