import { count, literal } from '@slipway/contracts';
import { stateOf } from './checks';
import type { GiteaCheck, GiteaMergeRules, GiteaReview } from './follow-schemas';

/** The first rule of the base branch that is not met. Rules that only an administrator can read are not known here. */
export function unmetRule(
  rules: GiteaMergeRules,
  reviews: readonly GiteaReview[],
  statuses: readonly GiteaCheck[],
): string | null {
  // Gitea keeps `official` for the latest verdict of each person whose approval counts.
  const approvals = reviews.filter(({ state, official, dismissed }) => state === 'APPROVED' && official && !dismissed);
  const missing = rules.required_approvals - approvals.length;
  if (missing > 0) return `it needs ${count(missing, 'more approval')}`;

  const required = rules.enable_status_check ? (rules.status_check_contexts ?? []) : [];
  const unmet = required.find((pattern) => {
    const matching = statuses.filter(({ context }) => matches(pattern, context));
    return matching.length === 0 || matching.some((status) => stateOf(status) !== 'passed');
  });
  if (unmet !== undefined) return `the required check ${unmet} has not passed`;
  return rules.user_can_merge ? null : "Slipway's account may not merge into its base";
}

/** A check's name is no path, so in this glob a star crosses slashes, and parentheses are plain text. */
function matches(pattern: string, name: string): boolean {
  const tokens = pattern.matchAll(/\*+|\?|\[(!?)([^\]]+)\]|\{([^{}]*)\}|\\?([^])/g);
  const parts = [...tokens].map(([token, negated, set, choices, plain]) => {
    if (plain !== undefined) return literal(plain);
    if (choices !== undefined) return `(?:${choices.split(',').map(literal).join('|').replaceAll('\\*', '.*')})`;
    if (set !== undefined) return `[${negated ? '^' : ''}${set.replace(/[\\^]/g, '\\$&')}]`;
    return token === '?' ? '.' : '.*';
  });
  try {
    return new RegExp(`^${parts.join('')}$`).test(name);
  } catch {
    // A range such as [z-a] matches nothing.
    return false;
  }
}
