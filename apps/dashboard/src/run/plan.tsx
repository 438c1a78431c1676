import { type CriterionResult, isWorking, type Plan, type RunDetail } from '@slipway/contracts';
import type { ReactNode } from 'react';
import type { Mark } from '../model/words';
import { Fold, Scroller, Verbatim } from '../parts/blocks';
import { Badge } from '../parts/marks';
import { Empty } from '../parts/states';
import { eventsNamed, type RunRecord } from './record';
import { TaskGraph } from './task-graph';

const RESULTS: Record<CriterionResult['result'], Mark> = {
  PASS: { label: 'Met', tone: 'good' },
  FAIL: { label: 'Not met', tone: 'bad' },
  SKIP: { label: 'Skipped', tone: 'warning' },
};

function markOf(run: RunDetail, status: string | undefined): Mark {
  if (status === 'done') return { label: 'Done', tone: 'good' };
  if (status === 'running' && isWorking(run.state)) return { label: 'At work', tone: 'busy' };
  if (status === 'held') return { label: 'Held', tone: 'warning' };
  return status === 'running' || status === 'stopped'
    ? { label: 'Unfinished', tone: 'warning' }
    : { label: 'To do', tone: 'quiet' };
}

const taskMark = (run: RunDetail, id: string): Mark => markOf(run, run.tasks.find((task) => task.id === id)?.status);

export function TaskList({ run, plan }: { run: RunDetail; plan: Plan }): ReactNode {
  return (
    <Scroller label="Tasks" className="folds tasks">
      {plan.tasks.map(({ id, title, description, depends_on, files, criteria, repo }) => (
        <Fold
          key={id}
          summary={
            <span className="named">
              <strong>
                {id}. {title}
              </strong>
              <Badge {...taskMark(run, id)} />
              <small>
                {[repo && `in ${repo}`, depends_on.length > 0 && `after ${depends_on.join(', ')}`]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </span>
          }
        >
          <p className="prose">{description || 'It has no description.'}</p>
          {files.length > 0 && <p className="muted">Files: {files.join(', ')}</p>}
          {criteria.length > 0 && <p className="muted">Criteria: {criteria.join(', ')}</p>}
        </Fold>
      ))}
    </Scroller>
  );
}

function Criteria({ run, events, plan }: Pick<RunRecord, 'run' | 'events'> & { plan: Plan }): ReactNode {
  // A judgment of an earlier commit says nothing of this one, unless its approval was carried over.
  const commit = run.evidence.review?.commit ?? run.head?.sha;
  const results = eventsNamed(events, 'criteria.checked').findLast(({ data }) => data.commit === commit)?.data.results;
  return (
    <>
      <h3>Acceptance criteria</h3>
      <ul className="marked">
        {plan.criteria.map(({ id, description }) => {
          const judged = results?.find((result) => result.id === id);
          return (
            <li key={id}>
              <Badge {...(judged ? RESULTS[judged.result] : { label: 'Not judged', tone: 'quiet' })} />
              <span className="prose">
                <strong>{id}</strong> {description} <span className="muted">{judged?.evidence}</span>
              </span>
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function PlanTab({ run, events }: RunRecord): ReactNode {
  const { plan, features } = run;
  if (features?.length)
    return <TaskGraph nodes={features.map((feature) => ({ ...feature, mark: markOf(run, feature.status) }))} />;
  if (!plan?.tasks.length)
    return <Empty title={isWorking(run.state) && !plan ? 'There is no plan yet' : 'This run has no tasks'} />;
  const rejections = eventsNamed(events, 'plan.rejected');
  return (
    <>
      {plan.tasks.length > 1 && (
        <TaskGraph nodes={plan.tasks.map((task) => ({ ...task, mark: taskMark(run, task.id) }))} />
      )}
      <TaskList run={run} plan={plan} />
      {plan.criteria.length > 0 && <Criteria run={run} events={events} plan={plan} />}
      {plan.header.trim() && (
        <>
          <h3>For every task</h3>
          <Verbatim label="For every task" text={plan.header.trim()} />
        </>
      )}
      {rejections.length > 0 && <h3>Earlier plans</h3>}
      {rejections.map(({ sequence, actor, data }) => (
        <p key={sequence} className="prose">
          <span className="muted">Sent back by {data.by === 'person' ? actor : 'the plan reviewer'}:</span>{' '}
          {data.reasons.join('\n')}
        </p>
      ))}
    </>
  );
}
