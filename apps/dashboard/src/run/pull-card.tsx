import { count, PullLife, type RunDetail } from '@slipway/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ApiError, ask, runPath } from '../api/client';
import { useRefresh } from '../api/feeds';
import { followingOf, PULL_STATES } from '../model/pull';
import { cost } from '../model/words';
import { Card, Table } from '../parts/blocks';
import { Age, Badge, Nothing, WebLink } from '../parts/marks';
import { Failure } from '../parts/states';

/** What it waits for changes with no event, and a revision's page gets none of its events. */
const POLL_MS = 5000;
const REFRESH_PAUSE_MS = 200;

function readLife(id: string): Promise<PullLife | null> {
  return ask(PullLife, `${runPath(id)}/pull`).catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 404) return null;
    throw error;
  });
}

function History({ history }: Pick<PullLife, 'history'>): ReactNode {
  if (history.length === 0) return null;
  const rows = history.map(({ time, text, run_id }, index) => ({
    key: String(index),
    cells: [
      <Age time={time} />,
      text,
      run_id === null ? <Nothing /> : <Link to={`/runs/${encodeURIComponent(run_id)}`}>{run_id}</Link>,
    ],
  }));
  return <Table label="History" columns={['When', 'What', 'Run']} rows={rows} />;
}

/** For a run that has a pull request. */
export function PullCard({ run }: { run: RunDetail }): ReactNode {
  const query = useQuery({
    queryKey: ['pull', run.id],
    queryFn: () => readLife(run.id),
    refetchInterval: ({ state }) => (state.data && state.data.state !== 'open' ? false : POLL_MS),
  });
  useRefresh(run.sequence, query.refetch, REFRESH_PAUSE_MS);
  const life = query.data;
  if (!life) return <Failure error={query.error} retry={query.refetch} />;
  const spent = cost({ tokens: 0, usd: life.cost_usd });
  return (
    <Card title="Pull request">
      <ul className="facts">
        <li>
          <Badge {...PULL_STATES[life.state]} />
        </li>
        <li>
          <WebLink url={life.url} />
        </li>
        {life.state === 'open' && <li>{followingOf(life)}</li>}
        <li>
          {count(life.rounds, 'round')}
          {spent && `, ${spent}`}
        </li>
      </ul>
      <p>{life.standing}</p>
      {life.problem !== null && <p className="notice warning">{life.problem}</p>}
      <History history={life.history} />
    </Card>
  );
}
