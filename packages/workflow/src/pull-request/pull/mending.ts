// What a followed pull request does about failed checks, comments, conflicts, and commits that nobody has tested.
import type { Origin } from '@slipway/contracts';
import { checksToRerun, inheritedKey } from './checks';
import { restack } from './stack';
import { answerKey, isTested, testKey } from './state';
import { wait, type Situation, type Step } from './step';

const WAITS_FOR_CHECKS = 'It waits for its checks.';

/** A check is known by its name and commit alone. Its link and its id change whenever it runs again. */
export function openKeys({ pull, following, checks, position }: Omit<Situation, 'turn_taken' | 'context'>): string[] {
  const { head } = pull.header;
  const conflicts = following.conflicts && position && position.conflicts.length > 0;
  return [
    ...(following.checks ? checks.faults.map(({ name }) => `mend:${head}:${name}`) : []),
    ...(following.comments ? pull.activity.comments.map(({ id }) => answerKey(id)) : []),
    ...(conflicts ? [`resolve:${head}:${position.tip}`] : []),
  ];
}

/**
 * A failure that came from the base goes away once the mended base is merged in, and needs no coder. If the head stays
 * as it is, that was not the cause, and the failure gets a revision of its own.
 */
function revisionFor(situation: Situation): Step {
  const { pull, following, checks, position } = situation;
  const { head } = pull.header;
  const inherited = checks.faults.filter(({ name }) => pull.done.includes(inheritedKey(head, name)));
  const key = `catch-up:${head}`;
  const start = { type: 'start', run: 'revision', keys: openKeys(situation) } as const;
  if (inherited.length === 0 || position?.behind === false || pull.done.includes(key)) return start;
  if (inherited.length < checks.faults.length) return { ...start, origin: { update: true } };
  const keys = [key, ...openKeys({ ...situation, following: { ...following, checks: false } })];
  return { ...start, keys, origin: { update: true, ignores: ['checks'] } };
}

/** Null if there is nothing to mend, or nothing that a run has not tried already. */
export function nextMending(situation: Situation): Step | null {
  const { pull, following, checks, position } = situation;
  // The fork's owner can change the pull request's base too.
  if (!isTested(pull, pull.header) && pull.activity.stranger_pushed_at !== null)
    return wait('It is from a fork, and has changed. Read it and, to let its code run, comment `/slipway check`.');
  if (position?.rewound) {
    const what = `It has commits that ${pull.header.base} has lost since the review, and that nobody has reviewed.`;
    return wait(`${what} Take them out or, to have them reviewed, comment \`/slipway check\`.`);
  }
  const restacking = restack(situation);
  if (restacking) return restacking;

  // A forge may start no checks on a pull request that conflicts.
  const waitsInVain = Boolean(position?.conflicts.length) && pull.activity.checks.length === 0;
  if (checks.hold_back && !waitsInVain) return wait(WAITS_FOR_CHECKS, pull.has_turn);
  const rerun = following.checks ? checksToRerun(pull, checks) : [];
  if (rerun.length > 0)
    return { type: 'act', standing: WAITS_FOR_CHECKS, action: { type: 'rerun', checks: rerun }, turn: pull.has_turn };

  // Red checks and comments are taken together, so neither hides the other.
  if (openKeys(situation).some((key) => !pull.done.includes(key))) return revisionFor(situation);
  const key = testKey(pull.header);
  return isTested(pull, pull.header) || pull.done.includes(key) ? null : { type: 'start', run: 'check', keys: [key] };
}

/** What is not followed is left to people, also by a revision that starts for something else. */
export function ignoredBy({ checks, comments, conflicts }: Situation['following']): NonNullable<Origin['ignores']> {
  const followed = { checks, comments, conflicts };
  return (['checks', 'comments', 'conflicts'] as const).filter((what) => !followed[what]);
}
