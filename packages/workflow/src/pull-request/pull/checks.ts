// How the repository's own checks stand on a pull request's head.
import type { SeenCheck } from '@slipway/contracts';
import { secondsSince, type Context } from '../context';
import type { SeenPull } from './state';

export interface Checks {
  /**
   * `awaited`: some are running, or have yet to appear. `missing`: none has come, though the repository has CI.
   * `green` is also a repository with no CI, once it is clear that it has none.
   */
  state: 'awaited' | 'missing' | 'red' | 'green';
  /** Whether more results are known to be on their way, so that a revision had better wait for them. */
  hold_back: boolean;
  red: SeenCheck[];
  /** The red ones that the change has to answer for. */
  faults: SeenCheck[];
}

export function checksOf(pull: SeenPull, context: Context): Checks {
  const { checks, base_has_checks } = pull.activity;
  const age = secondsSince(pull.head_seen_at, context);
  const red = checks.filter(({ state }) => state === 'failed' || state === 'broken');
  const isTheBases = ({ name, red_on_base, green_on_base }: SeenCheck): boolean =>
    red_on_base || (!green_on_base && pull.done.includes(inheritedKey(pull.header.head, name)));
  const found = { red, faults: red.filter((check) => check.state === 'failed' && !isTheBases(check)) };
  if (checks.some(({ state }) => state === 'pending'))
    return { ...found, state: 'awaited', hold_back: age < context.config.checks_s };

  const hasCi = base_has_checks || pull.expected_checks.length > 0;
  const someAreAbsent = pull.expected_checks.some((name) => !checks.some((check) => check.name === name));
  if ((checks.length === 0 || someAreAbsent) && age < context.config.no_checks_s)
    return { ...found, state: 'awaited', hold_back: hasCi };
  if (checks.length === 0 && hasCi) return { ...found, state: 'missing', hold_back: false };
  return { ...found, state: red.length > 0 ? 'red' : 'green', hold_back: false };
}

/** Marks a check that has failed on this head while it was red on the base too. */
export function inheritedKey(head: string, name: string): string {
  return `inherited:${head}:${name}`;
}

export function rerunKey(head: string, name: string): string {
  return `rerun:${head}:${name}`;
}

/** The red checks that are no fault of the change, and have not been run again on this head. */
export function checksToRerun({ header, done }: SeenPull, { state, red, faults }: Checks): string[] {
  if (state !== 'red') return [];
  const blameless = red.filter((check) => check.can_rerun && !faults.includes(check));
  return blameless.map(({ name }) => name).filter((name) => !done.includes(rerunKey(header.head, name)));
}

export function describeRed({ red, faults }: Checks): string {
  const each = red.slice(0, 5).map((check) => {
    if (faults.includes(check)) return `"${check.name}" fails`;
    return `"${check.name}" ${check.state === 'broken' ? 'could not run' : 'fails on the base too'}`;
  });
  return `The check ${each.join(', ')}${red.length > each.length ? ', and more' : ''}.`;
}
