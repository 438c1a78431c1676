import { count, isFinished, isWorking, type RunDetail, type RunEvent, type RunState } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { duration, STATES } from '../model/words';
import { Card, Fold, Verbatim } from '../parts/blocks';
import { Icon, Meter, useNow } from '../parts/marks';
import { eventsNamed, type RunRecord } from './record';

const JOBS_SHOWN = 6;
const FILES_SHOWN = 4;

const ACTIVITIES: Record<RunState, string> = {
  pending: 'Looking at the repository',
  planning: 'Writing a plan',
  plan_review: 'Reviewing the plan',
  coding: 'Working on the tasks',
  qa_review: 'Testing and reviewing the change',
  qa_fix: 'Fixing what was found',
  parked: "Waiting out the model's rate limit",
  ready: 'Accepted, and waiting for the others',
  delivering: 'Delivering the change',
  completed: 'Finished',
  failed: 'Failed',
  cancelled: 'Cancelled',
  waiting: 'Waiting for your answer',
  paused: 'Paused until you resume it',
  needs_human_review: 'Stopped until you resume it',
};

function describeActivity(run: RunDetail, events: readonly RunEvent[]): string {
  const end = events.findLast(({ name }) => ['run.completed', 'run.failed', 'run.cancelled'].includes(name));
  if (end) return `${ACTIVITIES[run.state]} after ${duration(Date.parse(end.time) - Date.parse(run.created_at))}`;
  const busy = run.children.filter(({ state }) => isWorking(state) && state !== 'ready').map(({ name }) => name);
  if (isWorking(run.state) && busy.length > 0) return `At work on ${busy.join(', ')}`;
  return run.resume_at
    ? `${ACTIVITIES.parked}, until ${new Date(run.resume_at).toLocaleString()}`
    : ACTIVITIES[run.state];
}

export function NowCard({ run, events, jobs, traces }: RunRecord): ReactNode {
  const open = jobs.filter(({ end }) => end === null);
  const now = useNow(open.length > 0 ? 1000 : null);
  const input = eventsNamed(events, 'run.created')[0]?.data.assignment;
  const summary = run.envelope?.summary;
  const files = run.result?.changed_files ?? [];
  const unit = run.children_are === 'features' ? 'Features' : 'Tasks';
  return (
    <Card title={isFinished(run.state) ? 'Outcome' : 'Now'}>
      <p className="lead">
        <Icon tone={STATES[run.state].tone} />
        {describeActivity(run, events)}
      </p>
      {isFinished(run.state) && run.result?.blocker && <p className="prose">{run.result.blocker}</p>}
      {isFinished(run.state) && typeof summary === 'string' && <p className="prose">{summary}</p>}
      {open.length > 0 && (
        <ul className="open-jobs">
          {open.slice(0, JOBS_SHOWN).map(({ id, label, title, start }) => (
            <li key={id}>
              <strong title={title ?? undefined}>{label}</strong>
              <span className="muted clipped">
                {traces.findLast(({ job_id }) => job_id === id)?.text ?? 'queued or starting'}
              </span>
              <span className="figure muted">{duration(Math.floor((now - start) / 1000) * 1000)}</span>
            </li>
          ))}
          {open.length > JOBS_SHOWN && <li className="muted">and {open.length - JOBS_SHOWN} more</li>}
        </ul>
      )}
      <ul className="facts">
        {run.progress && run.progress.total > 0 && (
          <li>
            {unit} <Meter {...run.progress} label={`${unit} done`} />
          </li>
        )}
        {run.reviews > 0 && <li>{count(run.reviews, 'review round')}</li>}
        {files.length > 0 && <li>{count(files.length, 'file')} changed</li>}
        {run.contract && <li>contract {run.contract.state}</li>}
      </ul>
      {files.length > 0 && !run.children_are && (
        <ul aria-label="Changed files">
          {files.slice(0, FILES_SHOWN).map((path) => (
            <li key={path} className="clipped">
              <code>{path}</code>
            </li>
          ))}
          {files.length > FILES_SHOWN && <li className="muted">and {files.length - FILES_SHOWN} more</li>}
        </ul>
      )}
      {input && (
        <Fold summary={`The ${run.children_are === 'features' ? 'queue' : input.kind} as it was given`}>
          <Verbatim label="Input" text={input.text} />
        </Fold>
      )}
      {run.envelope && (
        <Fold summary="The last envelope">
          <Verbatim label="Envelope" text={JSON.stringify(run.envelope, null, 2)} />
        </Fold>
      )}
    </Card>
  );
}
