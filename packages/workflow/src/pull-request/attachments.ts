// What a watch has to know of a run that has to do with a pull request.
import { targetOf } from '../change/head';
import { isCheck } from '../change/pull/kinds';
import type { ChangeRun } from '../change/state';
import type { Attachment } from './pull/attach';
import { Inherited } from './pull/state';
import { judgedBy } from './run-view';

/** Whether the run has just come to have a pull request, or to follow the one that it has. */
export function gainsPullRequest(run: ChangeRun, events: readonly { name: string }[]): boolean {
  const isNews = (name: string): boolean =>
    events.some((event) => event.name === name || event.name === 'run.followed');
  if (run.pull_request !== null) return isNews('run.created');
  return run.state === 'completed' && Boolean(run.delivery?.pull_request) && isNews('run.completed');
}

export interface Place {
  number: number;
  url: string;
  config_file: string | null;
  /** The runs whose pull requests come first, and the one of them whose branch is this run's base. */
  after: string[];
  below: string | null;
  /** The run is from before pull requests were watched, and its branch is left to `slipway cleanup`. */
  is_old: boolean;
}

export function attachmentOf(run: ChangeRun, { number, url, config_file, after, below, is_old }: Place): Attachment {
  const inherited = Inherited.parse({ repo: run.repo, options: run.options, config_file });
  const any = { run_id: run.id, number, url, follow: run.options.follow === true, inherited };
  if (run.pull_request !== null || !run.delivery) return { ...any, type: isCheck(run) ? 'check' : 'revision' };
  const from_fork = run.inspection?.remotes?.fork_url !== undefined;
  // A branch that had commits before the run is a person's, and so may its pull request be.
  const ours = run.answers.branch_exists?.choice !== 'build' && !run.inspection?.taken_up;
  return {
    ...any,
    type: 'delivery',
    tested: judgedBy(run),
    ...{ branch: run.delivery.branch, base: targetOf(run).base_branch ?? '', head: run.delivery.commit, from_fork },
    ...{ after: [...new Set([...after, ...(below ? [below] : [])])], below, ours },
    queue: run.parent?.of === 'features' ? run.parent.id : null,
    deletes_branch: ours && !from_fork && !is_old,
  };
}
