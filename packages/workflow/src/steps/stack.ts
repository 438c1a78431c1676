// A feature that builds on several others has one of them as its base, and merges the rest in before anything else.
import { shortSha, type JobOutput, type Work } from '@slipway/contracts';
import { codeJob, writingJob } from '../job-inputs';
import { fact, work, type Fact, type StepRule, type Wanted } from '../move';
import { readRules, rulesAt } from '../moved-base';
import type { Run } from '../run';
import { baseOf, headOf, known, targetOf } from '../view';

function nextToMerge({ stack, passed }: Run): string | undefined {
  return stack?.merge.find((sha) => !passed.some(({ key }) => key === `stack:${sha}`));
}

export const stack: StepRule = (run) => {
  const take_in = nextToMerge(run);
  if (take_in === undefined) return null;
  const { conflict } = run.publishing;
  const at = headOf(run);
  const about = 'Two features that the next one builds on changed some of the same lines. Both have to go on working.';
  const build: Wanted['build'] = (attempt) =>
    conflict
      ? {
          kind: 'resolve',
          input: {
            ...writingJob(run, attempt, 'fixer'),
            base: conflict.base,
            how: 'merge',
            incoming: conflict.theirs,
            since: baseOf(run),
            about,
          },
        }
      : {
          kind: 'prepare',
          input: { ...codeJob(run, attempt), target: targetOf(run), take_in, rules_at: rulesAt(run) },
        };
  const label = conflict ? 'resolve conflicts' : `merge ${shortSha(take_in)}`;
  return work('pending', 'Merging the features that it builds on.', {
    key: `stack:${label}:${at.sha}`,
    label,
    at,
    build,
  });
};

export function readStackMerge(run: Run, answer: JobOutput<'prepare'>): Fact[] {
  if (answer.type === 'conflict')
    return [
      fact('delivery.conflicted', { how: 'merge', base: answer.base, theirs: answer.theirs, files: answer.files }),
      ...readRules(run, answer.rules),
    ];
  const merged = fact('stack.merged', { commit: known(nextToMerge(run), 'commit to merge') });
  return answer.type === 'current'
    ? [merged]
    : [
        fact('commit.created', { cause: 'merge', commit: answer.commit, base: answer.base, work: null }),
        ...readRules(run, answer.rules),
        merged,
      ];
}

export function readStackResolution(run: Run, resolved: Work): Fact[] {
  const { conflict } = run.publishing;
  return conflict
    ? [fact('commit.created', { cause: 'conflict', commit: resolved.commit, base: conflict.base, work: resolved })]
    : [];
}

/** The merged features are in its diff, which must not pass for its own work. */
export function addsNothing({ stack, passed, checkpoints }: Run): boolean {
  const merged = passed.findLast(({ key }) => key.startsWith('stack:'))?.checkpoints;
  return (
    stack !== null && merged !== undefined && checkpoints.at(-1)?.commit.sha === checkpoints[merged - 1]?.commit.sha
  );
}
