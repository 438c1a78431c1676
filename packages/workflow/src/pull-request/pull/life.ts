// A pull request as the API shows it.
import { shortSha, someOf, type PullFact, type PullLife } from '@slipway/contracts';
import type { Policy } from '../policy';
import { usedBy } from './caps';
import { urlOf, type WatchedPull } from './state';

function describe({ name, data }: PullFact): string {
  switch (name) {
    case 'pull.opened':
      return `Opened at ${shortSha(data.head)}`;
    case 'pull.checked':
      return `The checks of ${shortSha(data.head)} ${data.passed ? 'passed' : `failed: ${someOf(data.failed, 5)}`}`;
    case 'pull.commented':
      return `${data.by} commented`;
    case 'pull.conflicted':
      return `It conflicts with its base in ${someOf(data.files, 5)}`;
    case 'pull.revised':
      return `Revised to ${shortSha(data.head)}`;
    case 'pull.merged':
      return `Merged at ${shortSha(data.head)}${data.tested ? '' : ', which Slipway has not tested'}`;
    case 'pull.closed':
      return 'Closed';
    case 'pull.abandoned':
      return data.reason;
  }
}

/** The forges' errors are worded for a run, which has to be resumed. A watch does not. */
function describeProblem(text: string | null): string | null {
  return text && `${text.replace(/,? (then|and) resume\b/g, '')} Slipway tries again by itself.`;
}

/** `problem` is that of its watch. */
export function lifeOf(pull: WatchedPull, policy: Policy, problem: string | null): PullLife {
  const state = pull.header?.state ?? 'open';
  const open = pull.runs.find(({ end }) => end === null);
  return {
    url: urlOf(pull),
    state,
    following: state === 'open' && !pull.stopped ? policy.following : null,
    standing: pull.standing,
    problem: state === 'open' ? describeProblem(pull.problem?.text ?? problem) : null,
    open_run: open?.id ?? null,
    rounds: usedBy({ ...pull, counted_from: 0 }, policy).rounds,
    cost_usd: pull.runs.reduce((sum, { end }) => sum + (end?.usd ?? 0), 0),
    history: pull.history.map(({ time, fact }) => ({
      time,
      type: fact.name.replace('pull.', ''),
      text: describe(fact),
      run_id: fact.name === 'pull.revised' ? fact.data.run_id : null,
    })),
  };
}
