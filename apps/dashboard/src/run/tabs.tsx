import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { Loading } from '../parts/states';
import { Diff } from './diff';
import { Events } from './events';
import { Findings } from './findings';
import { Gates } from './gates';
import { Log } from './log';
import { PlanTab } from './plan';
import type { RunRecord } from './record';
import { Tests } from './tests';
import { Timeline } from './timeline';

interface Tab {
  id: string;
  label: string;
  View: (record: RunRecord) => ReactNode;
  size?: (record: RunRecord) => number;
  /** A parent leaves these to its children. */
  ofCode?: true;
}

const TABS: [Tab, ...Tab[]] = [
  { id: 'timeline', label: 'Timeline', View: Timeline },
  { id: 'plan', label: 'Plan', View: PlanTab, size: ({ run }) => run.tasks.length },
  { id: 'gates', label: 'Gates', View: Gates },
  { id: 'findings', label: 'Findings', View: Findings, size: ({ run }) => run.findings.length, ofCode: true },
  { id: 'tests', label: 'Tests', View: Tests, ofCode: true },
  { id: 'diff', label: 'Diff', View: Diff, ofCode: true },
  { id: 'log', label: 'Log', View: Log, size: ({ traces }) => traces.length },
  { id: 'events', label: 'Events', View: Events, size: ({ events }) => events.length },
];

export function Tabs(record: RunRecord): ReactNode {
  const { children_are } = record.run;
  // A queue's own jobs are few, and its features' graph says more.
  const first = children_are === 'features' ? 'plan' : 'timeline';
  const { tab = first } = useParams();
  const tabs = TABS.filter(({ ofCode }) => !(ofCode && children_are));
  const shown = tabs.find(({ id }) => id === tab) ?? TABS[0];
  return (
    <div className="card tabbed">
      <nav className="tabs" aria-label="Parts of the run">
        {tabs.map(({ id, label, size }) => {
          const amount = size?.(record) ?? 0;
          return (
            <Link
              key={id}
              to={`/runs/${record.run.id}/${id}`}
              replace
              aria-current={id === shown.id ? 'page' : undefined}
            >
              {label} {amount > 0 && <span className="tag">{amount.toLocaleString('en-US')}</span>}
            </Link>
          );
        })}
      </nav>
      <section className="panel" aria-labelledby="tab-name">
        <h2 id="tab-name" className="unseen">
          {shown.label}
        </h2>
        {record.events.length === 0 ? <Loading /> : <shown.View {...record} />}
      </section>
    </div>
  );
}
