// What every request takes from the command's flags, whatever its input is.
import { BadInput, type RunOptions } from '@slipway/contracts';
import type { RunFlags } from '../options';

export function assertFollowable({ follow, mode }: RunFlags): void {
  if (follow && mode === 'lite')
    throw new BadInput('Lite mode opens no pull request to follow; use --mode full, or leave out --follow.');
}

export function requestOptions(flags: RunFlags): Partial<RunOptions> & Pick<RunFlags, 'fresh'> {
  const { base, branch, setup, verify, agent, model, push, draft, worktree, follow, fresh } = flags;
  return {
    ...{ base, branch, setup, verify, agent, model, push, draft, worktree, follow, fresh },
    tolerate_failing: flags.tolerateFailing,
    approve_plan: flags.approvePlan,
    autonomous: flags.autonomous ?? flags.yes,
    skip_gates: flags.skipGates ?? flags.yes,
  };
}
