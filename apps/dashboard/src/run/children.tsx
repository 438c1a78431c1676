import type { RunDetail, RunSummary } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { markOf } from '../model/pull';
import { cost, type Mark, webUrl } from '../model/words';
import { Card, Table } from '../parts/blocks';
import { Badge, Meter, Nothing, Sha, WebLink } from '../parts/marks';
import { Empty } from '../parts/states';
import { Caveats } from './evidence-card';

type Feature = NonNullable<RunDetail['features']>[number];

const WITHOUT_RUN: Record<Feature['status'], Mark> = {
  pending: { label: 'Waits its turn', tone: 'quiet' },
  held: { label: 'Held', tone: 'warning' },
  running: { label: 'Starting', tone: 'busy' },
  stopped: { label: 'Stopped', tone: 'warning' },
  done: { label: 'Marked done', tone: 'quiet' },
};

const commit = (sha = 'none'): ReactNode => (sha === 'none' ? <Nothing /> : <Sha sha={sha} />);

function cellsOf(child: RunSummary): ReactNode[] {
  const { id, name, title, result, progress, question } = child;
  const verdict = result?.review_verdict ?? 'NOT_RUN';
  return [
    <div className="child">
      <Link to={`/runs/${id}`}>{name ?? id}</Link> <span className="muted">{title}</span>
      {result?.blocker && <p className="news">{question?.text ?? result.blocker}</p>}
    </div>,
    <Badge {...markOf(child)} />,
    progress?.total ? <Meter {...progress} label="Tasks done" /> : <Nothing />,
    commit(result?.test_verified_ref),
    verdict === 'NOT_RUN' ? <Nothing /> : verdict.toLowerCase().replace('_', ' '),
    <span>
      {commit(result?.delivered_ref)}{' '}
      {result && webUrl(result.delivery) && <WebLink url={result.delivery}>pull request</WebLink>}
    </span>,
    cost(child.cost) ?? <Nothing />,
  ];
}

function cellsOfFeature({ id, title, status, depends_on }: Feature): ReactNode[] {
  return [
    <div className="child">
      <strong>{id}</strong> <span className="muted">{title}</span>
      {status !== 'done' && depends_on.length > 0 && <p className="news">Builds on {depends_on.join(', ')}</p>}
    </div>,
    <Badge {...WITHOUT_RUN[status]} />,
    ...Array.from({ length: 5 }, () => <Nothing />),
  ];
}

/** A parent has no commit of its own, so this stands in for its evidence card. */
export function Children({ run }: { run: RunDetail }): ReactNode {
  const [title, column] = run.features ? ['Features', 'Feature'] : ['Repositories', 'Repository'];
  const rows =
    run.features?.map((feature) => {
      const child = run.children.find(({ id }) => id === feature.run);
      // A feature that a person marked as done may leave a cancelled run behind.
      const counts = child && (feature.status !== 'done' || child.state === 'completed');
      return { key: feature.id, cells: counts ? cellsOf(child) : cellsOfFeature(feature) };
    }) ?? run.children.map((child) => ({ key: child.id, cells: cellsOf(child) }));
  const delivered = run.children.filter(({ result }) => result?.status === 'SUCCESS').length;
  return (
    <Card title={title}>
      {rows.length === 0 ? (
        <Empty title="No child run has started yet" />
      ) : (
        <>
          <p>
            <strong>
              {delivered} of {rows.length} delivered by this run.
            </strong>{' '}
            <span className="muted">Each has its own evidence and caveats, on its own page.</span>
          </p>
          <Table
            label={title}
            columns={[column, 'State', 'Tasks', 'Tested', 'Review', 'Delivered', 'Cost']}
            rows={rows}
          />
        </>
      )}
      <Caveats caveats={run.result?.residual_risks ?? []} />
    </Card>
  );
}
