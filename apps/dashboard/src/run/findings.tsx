import { describeFindingTest, type Finding } from '@slipway/contracts';
import { type ReactNode, useMemo } from 'react';
import { type FindingNote, roundsOf } from '../model/rounds';
import type { Mark } from '../model/words';
import { Fold, Verbatim } from '../parts/blocks';
import { Badge, Icon, Sha } from '../parts/marks';
import { Empty } from '../parts/states';
import type { RunRecord } from './record';

/** In the order in which they are listed. */
const STATUSES: Record<Finding['status'], Mark> = {
  valid: { label: 'Open', tone: 'bad' },
  open: { label: 'To be judged', tone: 'warning' },
  waived: { label: 'Waived', tone: 'warning' },
  noted: { label: 'Noted', tone: 'quiet' },
  dismissed: { label: 'Dismissed', tone: 'quiet' },
  fixed: { label: 'Fixed', tone: 'good' },
};
const rank = ({ status }: Finding): number => Object.keys(STATUSES).indexOf(status);

function FindingItem({
  finding,
  history,
  rechecked,
}: {
  finding: Finding;
  history: FindingNote[];
  rechecked: boolean;
}): ReactNode {
  const { id, title, status, severity, category, source, file, line, detail } = finding;
  const mark: Mark =
    status === 'fixed' && !rechecked ? { label: 'Fix not yet checked', tone: 'quiet' } : STATUSES[status];
  return (
    <li className="finding">
      <div className="named">
        <Badge {...mark} />
        <h3>
          {id}: {title}
        </h3>
      </div>
      <ul className="facts">
        <li>{severity.toLowerCase()}</li>
        <li>{category}</li>
        <li>from {source}</li>
        {file !== null && (
          <li>
            <code>{line === null ? file : `${file}:${line}`}</code>
          </li>
        )}
      </ul>
      {detail &&
        (source === 'verification' ? (
          <Verbatim label={`Output of ${id}`} text={detail} />
        ) : (
          <p className="prose">{detail}</p>
        ))}
      {finding.tests?.map((test, index) => (
        <div key={index} className="stack">
          <p>{describeFindingTest(test)}</p>
          <Verbatim label={test.path} text={test.content} />
        </div>
      ))}
      <ol className="history">
        {history.map(({ round, text }, index) => (
          <li key={index}>
            <span className="muted">{round !== history[index - 1]?.round && `Round ${round}`}</span>
            <span className="prose">{text}</span>
          </li>
        ))}
      </ol>
    </li>
  );
}

export function Findings({ run, events }: RunRecord): ReactNode {
  const { rounds, histories } = useMemo(() => roundsOf(events), [events]);
  if (rounds.length === 0) return <Empty title="Nothing has been reviewed yet" />;
  /** A fix is only a claim until a later round has looked at it. */
  const rechecked = ({ id, source }: Finding): boolean =>
    rounds
      .slice(histories.get(id)?.at(-1)?.round)
      .some(({ tests, verdict }) => (source === 'verification' || source === 'proof' ? tests : verdict));
  return (
    <>
      <div className="folds">
        {rounds.map(({ number, commit, verdict, tests, reports }) => (
          <Fold
            key={number}
            summary={
              <span className="named">
                <strong>Round {number}</strong>
                <Sha sha={commit} />
                {tests && <Badge {...tests} />}
                {verdict && <Badge {...verdict} />}
              </span>
            }
          >
            <ul className="marked">
              {reports.length === 0 && <li className="muted">No reviewer has reported on this commit.</li>}
              {reports.map(({ lens, summary, approves }, index) => (
                <li key={index}>
                  <Icon tone={approves ? 'good' : 'warning'} />
                  <span className="prose">
                    <strong>{lens}</strong> {approves ? 'approves' : 'wants changes'}. {summary}
                  </span>
                </li>
              ))}
            </ul>
          </Fold>
        ))}
      </div>
      {run.findings.length === 0 ? (
        <Empty title="No findings" />
      ) : (
        <ul className="findings" aria-label="Findings">
          {run.findings
            .toSorted((first, second) => rank(first) - rank(second))
            .map((finding) => (
              <FindingItem
                key={finding.id}
                finding={finding}
                history={histories.get(finding.id) ?? []}
                rechecked={rechecked(finding)}
              />
            ))}
        </ul>
      )}
    </>
  );
}
