// When a pull request with nothing left to mend is merged. The merged tree is the tested tree because the head is a
// tested commit, and contains the base's tip.
import { count, shortSha, someOf } from '@slipway/contracts';
import { required } from '../../engine/state';
import { describeRed } from './checks';
import { stackUnder } from './stack';
import { isTested, reviewedOn } from './state';
import { wait, type Situation, type Step } from './step';

const ASK = 'Push a fix, or comment `/slipway` and what to change.';

function fault({ pull, following, checks, position }: Situation): string | null {
  const { head, base } = pull.header;
  const { comments } = pull.activity;
  if (position && position.conflicts.length > 0)
    return `It conflicts with ${base} in ${someOf(position.conflicts, 5)}. ${ASK}`;
  if (!isTested(pull, pull.header)) return `${shortSha(head)} has not passed Slipway's tests and review. ${ASK}`;
  const asked = pull.runs.findLast((run) => run.by !== null || run.head === null);
  if (asked?.type === 'revision' && asked.end?.state !== 'completed')
    return 'A change that was asked for has not been made. Ask again, or give it up with `/slipway check`.';
  if (checks.state === 'red')
    return `${describeRed(checks)} ${checks.faults.length > 0 ? ASK : 'No agent can mend that.'}`;
  if (checks.state === 'missing') return 'No check has run on it, though the repository has checks. Start them.';
  if (following.comments && comments.length > 0)
    return `It has ${count(comments.length, 'comment')} with no answer. To try again, comment \`/slipway revise\`.`;
  return null;
}

function othersFirst({ pull, context }: Situation): string | null {
  const unknown = pull.after.find((run) => !context.pulls.has(run));
  if (unknown !== undefined) return `The change of run ${unknown} has to be merged first.`;
  const { holder } = stackUnder(pull, context);
  for (const other of [...pull.after.flatMap((run) => context.pulls.get(run) ?? []), ...(holder ? [holder] : [])]) {
    if (other.state === 'open') return `It waits until ${other.url} is merged.`;
    if (other.state === 'closed')
      return `It needs ${other.url} which was closed. Reopen that, or merge this one yourself.`;
  }
  return null;
}

export function nextMerging(situation: Situation): Step {
  const { pull, following, checks, position, context } = situation;
  const { head, base } = pull.header;
  const faulty = fault(situation);
  if (faulty !== null) return wait(faulty);
  if (checks.state === 'awaited') return wait('It waits for its checks.', pull.has_turn && checks.hold_back);
  if (following.merge === null) return wait(`${shortSha(head)} is tested and approved, and no check is red.`);

  // Only a pull request that people have cleared is brought up to date. Each update is paid for.
  const { blocked_by } = pull.activity;
  const held = othersFirst(situation) ?? (blocked_by && `It cannot be merged yet, as ${blocked_by}.`);
  if (held) return wait(held);
  if (pull.refusal && pull.refusal.retry_at > context.time) return wait(pull.refusal.reason);
  if (!position) return wait(`It could not be compared with ${base}. Slipway tries again.`);
  if (situation.turn_taken) return wait(`It is ready, and waits while another pull request is merged into ${base}.`);
  if (!position.behind) {
    const standing = pull.refusal?.reason ?? `It is being merged at ${shortSha(head)}.`;
    return {
      type: 'act',
      standing,
      action: {
        type: 'merge',
        head,
        reviewed_on: required(reviewedOn(pull, pull.header), 'review'),
        method: following.merge,
      },
      turn: true,
    };
  }
  const key = `update:${head}:${position.tip}`;
  if (pull.done.includes(key)) return wait(`It is behind ${base}. Merge that into it, and Slipway goes on.`);
  return { type: 'start', run: 'revision', keys: [key], origin: { update: true }, turn: true };
}
