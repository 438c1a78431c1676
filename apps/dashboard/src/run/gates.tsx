import { count, type GateReport } from '@slipway/contracts';
import type { ReactNode } from 'react';
import type { Mark } from '../model/words';
import { clock } from '../model/words';
import { Fold } from '../parts/blocks';
import { Badge, Icon } from '../parts/marks';
import { Empty } from '../parts/states';
import type { RunRecord } from './record';

const passed = ({ checks }: GateReport): boolean => checks.every(({ ok }) => ok);

export function GateList({ gates }: { gates: GateReport[] }): ReactNode {
  if (gates.length === 0) return null;
  const corrected = new Set(gates.map(({ turn }) => turn)).size > 1;
  return (
    <ul className="gates" aria-label="Gates">
      {gates.map((report, index) => (
        <li key={index}>
          <div className="named">
            <Badge {...(passed(report) ? { label: 'Passed', tone: 'good' } : { label: 'Failed', tone: 'bad' })} />
            <code>{report.gate}</code>
            {corrected && <small>turn {report.turn}</small>}
          </div>
          <ul>
            {report.checks.length === 0 && <li className="muted">Nothing to check</li>}
            {report.checks.map(({ item, ok, note }, position) => (
              <li key={position}>
                <Icon tone={ok ? 'good' : 'bad'} />
                <span className="prose">
                  <span className="unseen">{ok ? 'Passed: ' : 'Failed: '}</span>
                  {item} <span className="muted">{note}</span>
                </span>
              </li>
            ))}
          </ul>
        </li>
      ))}
    </ul>
  );
}

function badgeOf(gates: GateReport[]): Mark {
  if (gates.every(passed)) return { label: 'Passed', tone: 'good' };
  const last = new Map(gates.map((report) => [report.gate, report]));
  return [...last.values()].every(passed) ? { label: 'Corrected', tone: 'warning' } : { label: 'Failed', tone: 'bad' };
}

export function Gates({ jobs }: RunRecord): ReactNode {
  const gated = jobs.filter(({ gates }) => gates.length > 0);
  if (gated.length === 0)
    return (
      <Empty title="No gate has run">
        Gates check an agent's report against the files. They are shown when its job ends.
      </Empty>
    );
  return (
    <div className="folds">
      {gated.map(({ id, label, start, gates }) => (
        <Fold
          key={id}
          open={!gates.every(passed)}
          summary={
            <span className="named">
              <strong>{label}</strong>
              <Badge {...badgeOf(gates)} />
              <small>
                {count(new Set(gates.map(({ gate }) => gate)).size, 'gate')} · {clock(start)}
              </small>
            </span>
          }
        >
          <GateList gates={gates} />
        </Fold>
      ))}
    </div>
  );
}
