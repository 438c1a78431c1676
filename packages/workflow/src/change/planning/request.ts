// What a run was asked to do.
import { clip, oneLine, type Criterion, type IssueComments, type ScopeChange, type Task } from '@slipway/contracts';
import { ABORT } from '../../engine/questions';
import { required } from '../../engine/state';
import { isCheck } from '../pull/kinds';
import { goalOfPull, pullTitleOf } from '../pull/request';
import type { PlannedRun } from './state';

export function issueUrlOf({ assignment }: PlannedRun): string | null {
  return assignment.kind === 'issue' ? assignment.text : null;
}

/** What the user asked for, in their words. */
export function requestOf(run: PlannedRun): string {
  if (run.pull_request !== null || isCheck(run)) return goalOfPull(run);
  const { assignment, inspection } = run;
  const issue = inspection?.issue;
  return issue && 'title' in issue ? `${issue.title}\n\n${issue.body}${commentsText(issue.comments)}` : assignment.text;
}

function commentsText(comments: IssueComments | undefined): string {
  if (!comments?.kept.length) return '';
  const heading = 'Comments on the issue, oldest first. A later one can correct what stands before it.';
  const omitted = comments.over_limit > 0 ? [`Earlier comments left out for length: ${comments.over_limit}.`] : [];
  const each = comments.kept.map(({ author, body }) => `${author} wrote:\n${body.replace(/^/gm, '> ')}`);
  return ['', heading, ...omitted, ...each].join('\n\n');
}

/** The acceptance criteria that the user wrote, which no planner may drop or reword. */
export function givenCriteriaOf({ assignment, inspection }: PlannedRun): Criterion[] {
  const issue = inspection?.issue;
  if (issue && 'criteria' in issue) return issue.criteria;
  return assignment.kind === 'plan' ? required(assignment.plan, 'plan').criteria : assignment.criteria;
}

export function titleOf(run: PlannedRun): string {
  if (run.pull_request !== null || isCheck(run)) return clip(oneLine(pullTitleOf(run)), 100);
  const planTitle = run.plan?.title || (run.assignment.kind === 'plan' ? run.assignment.plan?.title : '');
  return clip(oneLine(planTitle || headlineOf(requestOf(run))), 100);
}

function headlineOf(text: string): string {
  const [firstLine = ''] = text.trim().split('\n', 1);
  return firstLine.replace(/^#+\s+/, '');
}

export function tasksOf(run: PlannedRun): Task[] {
  return run.plan?.tasks ?? [];
}

/** All that people have decided to leave out. */
export function scopeChangesOf(run: PlannedRun): ScopeChange[] {
  return [...(run.plan?.scope_changes ?? []), ...run.waivers];
}

export function nextWaiverId(run: PlannedRun): string {
  return `waiver-${run.waivers.length + 1}`;
}

export function wasAborted({ answers }: PlannedRun): boolean {
  return Object.values(answers).some(({ choice }) => choice === ABORT.id);
}
