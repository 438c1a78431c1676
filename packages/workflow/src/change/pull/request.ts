// What a revision or a check is asked to do. The comments and the failed checks go to agents as `feedback`.
import { clip, oneLine } from '@slipway/contracts';
import type { PlannedRun } from '../planning/state';
import { hasFeedback, isCheck } from './kinds';

/** The input of a check may be only the name of its branch. */
function instructionOf({ assignment, inspection, pull_request, options }: PlannedRun): string {
  const text = assignment.text.trim();
  const branch = options.branch ?? inspection?.taken_up?.branch;
  const namesBranch = pull_request === null && [branch, `origin/${branch}`, `refs/heads/${branch}`].includes(text);
  return namesBranch ? '' : text;
}

export function goalOfPull(run: PlannedRun): string {
  const description = run.inspection?.pull?.description;
  const subject = run.pull_request === null ? 'an existing branch' : 'an open pull request';
  const purpose = description
    ? `Its author describes it so:\n${`${description.title}\n\n${description.body}`.trim().replace(/^/gm, '> ')}`
    : 'No description is given, so take its purpose from its code and its commits.';
  const instruction = instructionOf(run);
  const asked = instruction && `${isCheck(run) ? 'The user adds' : 'The user now asks'}:\n${instruction}`;
  return [`The change is ${subject}. ${purpose}`, asked].filter(Boolean).join('\n\n');
}

export function pullTitleOf(run: PlannedRun): string {
  const { inspection, pull_request, options, assignment } = run;
  const branch = inspection?.taken_up?.branch ?? options.branch ?? assignment.text;
  const title = inspection?.pull?.description?.title;
  return `${isCheck(run) ? 'Check' : 'Revise'} ${title ? `"${clip(oneLine(title), 80)}"` : (pull_request ?? branch)}`;
}

/** The title of a revision's one task. Null if there is nothing for a coder to do. */
export function revisionTaskTitle(run: PlannedRun): string | null {
  const [headline] = instructionOf(run).split('\n', 1);
  if (headline) return clip(oneLine(headline), 100);
  const pull = run.inspection?.pull;
  if (!pull || !hasFeedback(pull)) return null;
  return pull.comments.length > 0 ? 'Act on the review comments' : 'Make the failed checks pass';
}
