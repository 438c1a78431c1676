// A run on an open pull request revises it or checks it. A check can also be of a branch that has none.
import type { InspectedPull } from '@slipway/contracts';
import type { BaseRun } from '../../engine/state';

export function isCheck({ workflow }: Pick<BaseRun, 'workflow'>): boolean {
  return workflow.check === true;
}

export function isRevision(run: Pick<BaseRun, 'workflow' | 'pull_request'>): boolean {
  return run.pull_request !== null && !isCheck(run);
}

export function hasFeedback({ comments, checks }: InspectedPull): boolean {
  return comments.length + checks.length > 0;
}

export function ignoresConflicts({ origin }: BaseRun): boolean {
  return origin?.ignores?.includes('conflicts') ?? false;
}

/** Where people can see the run, if the operator has said where the dashboard is. */
export function runUrlOf({
  id,
  settings,
}: {
  id: string;
  settings: { public_url?: string | undefined };
}): string | undefined {
  return settings.public_url && `${settings.public_url.replace(/\/+$/, '')}/#/runs/${id}`;
}
