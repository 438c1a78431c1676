// A parent run's children, as the terminal shows them.
import { isFinished, type RunDetail, type RunSummary } from '@slipway/contracts';
import type { Client } from '../client/client';
import { commandLine } from '../invocation';
import type { GlobalOptions } from '../options';
import { table } from '../output';
import { pullRequestUrl, shorten } from './format';

const HEADINGS: Record<NonNullable<RunSummary['children_are']>, string> = {
  repositories: 'REPOSITORY',
  features: 'FEATURE',
};

export const isParent = (run: RunSummary): boolean => run.children.length > 0 || run.children_are === 'features';

export const nameOf = (child: RunSummary): string => shorten(child.name ?? child.id, 80);

export function childrenOf(client: Client, run: RunSummary): Promise<RunDetail[]> {
  return Promise.all(run.children.map(({ id }) => client.withReconnect(() => client.run(id))));
}

/** A child that is still working has no result. If it is `ready`, it must have been approved and passed its tests. */
function evidenceOf({ result, state, tasks }: RunDetail): string[] {
  if (result) return [result.review_verdict, result.test_evidence.result, result.tasks_completed];
  const done = tasks.filter(({ status }) => status === 'done').length;
  return [...(state === 'ready' ? ['APPROVED', 'passed'] : ['-', '-']), `${done}/${tasks.length}`];
}

function rowOf(child: RunDetail, showsFate: boolean): string[] {
  const { id, state, branch, result, pull_request } = child;
  const fate = showsFate && pull_request ? ` (${pull_request.state})` : '';
  const pullRequest = shorten(pullRequestUrl(result) ?? '-') + fate;
  return [nameOf(child), id, state, branch ?? '-', pullRequest, ...evidenceOf(child)];
}

/**
 * Why a child has stopped. Once the parent has ended there is no command to suggest, and a child that was cancelled
 * with it has no reason of its own.
 */
function stopLines(child: RunDetail, ended: boolean, options: GlobalOptions): string[] {
  const reason = child.result?.blocker;
  if (reason === undefined || (ended && child.state === 'cancelled')) return [];
  return [
    `${nameOf(child)}: ${shorten(reason, 600)}`,
    ...(ended ? [] : [`  Its findings and ways on: ${commandLine(options, 'status', child.id)}`]),
  ];
}

/** A feature that has no run: it waits, or it was done before this queue began. */
function rowOfFeature({ id, status, delivered }: NonNullable<RunDetail['features']>[number]): string[] {
  return [shorten(id, 80), '-', status, delivered?.branch ?? '-', '-', '-', '-', '-'];
}

/** A row for each child and for each feature that has none, and under them why any has stopped. */
export function childrenTable(
  { children_are, state, features = [] }: RunSummary & Pick<RunDetail, 'features'>,
  children: readonly RunDetail[],
  options: GlobalOptions & { withPullStates?: boolean },
): string[] {
  const headings = [
    children_are ? HEADINGS[children_are] : 'NAME',
    'RUN',
    'STATE',
    'BRANCH',
    'PR',
    'VERDICT',
    'TESTS',
    'TASKS',
  ];
  // A feature that a person marked as done leaves a cancelled run behind, which needs nothing more.
  const marked = new Set(features.filter(({ status }) => status === 'done').map(({ run }) => run));
  const shown = children.filter((child) => child.state === 'completed' || !marked.has(child.id));
  const others = features.filter(({ run }) => !shown.some(({ id }) => id === run));
  const rows = [...shown.map((child) => rowOf(child, options.withPullStates ?? false)), ...others.map(rowOfFeature)];
  const stops = shown.flatMap((child) => stopLines(child, isFinished(state), options));
  return [...table([headings, ...rows]), ...(stops.length > 0 ? ['', ...stops] : [])];
}
