import { describeTokens, isFinished, isWorking, type RunDetail } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { Link, useLocation, useParams } from 'react-router';
import { useRefresh } from '../api/feeds';
import { useMay, useRun, useSteering } from '../api/queries';
import { fullCost, repoName, STATES } from '../model/words';
import { Title } from '../parts/blocks';
import { Confirm } from '../parts/confirm';
import { Age, Badge } from '../parts/marks';
import { Failure, Loading, Reconnecting } from '../parts/states';
import { Children } from './children';
import { EvidenceCard } from './evidence-card';
import { NeedsYou } from './needs-you';
import { NowCard } from './now-card';
import { PullCard } from './pull-card';
import { useRecord } from './record';
import { Tabs } from './tabs';

const REFRESH_PAUSE_MS = 200;

function Header({ run }: { run: RunDetail }): ReactNode {
  const steering = useSteering(run.id);
  const mayRun = useMay('run');
  const spent = fullCost(run.cost);
  return (
    <div className="run-header">
      <div className="heading">
        <div className="named">
          <Title>{run.title || run.id}</Title>
          <span role="status" aria-label="State">
            <Badge {...STATES[run.state]} />
          </span>
        </div>
        {mayRun && !isFinished(run.state) && (
          <div className="buttons">
            {isWorking(run.state) && (
              <button
                type="button"
                disabled={steering.isPending || run.pausing}
                onClick={() => steering.mutate({ command: 'pause', body: {} })}
              >
                {run.pausing ? 'Pauses after the push' : 'Pause'}
              </button>
            )}
            <Confirm
              label="Cancel run"
              question="Cancel this run?"
              consequence="Its jobs are stopped, and it cannot be resumed. To stop for now and keep the work, pause it."
              yes="Cancel the run"
              disabled={steering.isPending}
              onConfirm={() => steering.mutate({ command: 'cancel', body: {} })}
            />
          </div>
        )}
      </div>
      <ul className="facts">
        {run.parent && (
          <li>
            {run.name} in <Link to={`/runs/${run.parent}`}>run {run.parent}</Link>
          </li>
        )}
        {run.children_are !== 'repositories' && <li title={run.repo}>{repoName(run.repo)}</li>}
        {run.branch && run.envelope === undefined && run.children_are !== 'features' && (
          <li>
            <code>{run.branch}</code>
          </li>
        )}
        <li>{run.workflow} workflow</li>
        {spent && <li title={describeTokens(run.cost)}>{spent}</li>}
        <li>
          started <Age time={run.created_at} />
        </li>
        <li>
          <code>{run.id}</code>
        </li>
      </ul>
      <Failure error={steering.error} />
    </div>
  );
}

const NOT_NEW: Record<string, string> = {
  joined: 'This input already has a run, which is shown here.',
  resumed: 'This input already had a run, which was resumed.',
  reported: 'This input was delivered before. To do it again, start afresh under "More options".',
};

function Run({ run, refresh }: { run: RunDetail; refresh: () => Promise<unknown> }): ReactNode {
  const record = useRecord(run);
  const notNew = NOT_NEW[String(useLocation().state)];
  useRefresh(Math.max(run.sequence, record.events.at(-1)?.sequence ?? 0), refresh, REFRESH_PAUSE_MS);
  return (
    <>
      <Header run={run} />
      <Reconnecting lost={record.lost} />
      <Failure error={record.error} retry={() => location.reload()} />
      {notNew && <p className="notice busy">{notNew}</p>}
      <NeedsYou run={run} />
      {run.pull_request && !run.children_are && <PullCard run={run} />}
      <div className={run.children_are ? 'glance alone' : 'glance'}>
        <NowCard {...record} />
        {run.children_are ? <Children run={run} /> : <EvidenceCard run={run} />}
      </div>
      <Tabs {...record} />
    </>
  );
}

export function RunPage(): ReactNode {
  const { id = '' } = useParams();
  const { data, error, refetch } = useRun(id);
  if (data) return <Run key={data.id} run={data} refresh={refetch} />;
  if (!error) return <Loading />;
  return (
    <>
      <Title>This run cannot be shown</Title>
      <Failure error={error} retry={refetch} />
      <p>
        <Link to="/">Go to the runs</Link>
      </p>
    </>
  );
}
