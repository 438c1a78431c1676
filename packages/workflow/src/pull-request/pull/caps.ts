// The caps on the runs that start from a pull request.
import { count, type StatusComment } from '@slipway/contracts';
import type { Policy } from '../policy';
import type { RunView } from '../run-view';
import type { WatchedPull } from './state';

/** What the `open` run has cost counts once it has stopped, so that the figure does not change with every job. */
export function usedBy(
  { runs, counted_from }: WatchedPull,
  policy: Policy,
  open: RunView | null = null,
): NonNullable<StatusComment['used']> {
  const own = runs.slice(counted_from).filter(({ head }) => head !== null);
  const usd = own.reduce((sum, { id, end }) => sum + (end?.usd ?? (open?.id === id && open.stop ? open.usd : 0)), 0);
  return { rounds: own.length, max_rounds: policy.rounds, usd, max_usd: policy.budget_usd };
}

/** Why no further run may start, if none may. */
export function capReached(pull: WatchedPull, policy: Policy): string | null {
  const { rounds, max_rounds, usd, max_usd } = usedBy(pull, policy);
  if (rounds >= max_rounds) return `Slipway has stopped here, at its cap of ${count(max_rounds, 'round')}.`;
  return usd >= max_usd ? `Slipway has stopped here, at its cap of $${max_usd.toFixed(2)}.` : null;
}
