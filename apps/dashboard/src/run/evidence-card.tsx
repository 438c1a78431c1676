import type { RunDetail } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { evidenceOf, type Proof } from '../model/evidence';
import { Card } from '../parts/blocks';
import { Icon, Nothing, Sha, WebLink } from '../parts/marks';

function Commit({ title, proof: { label, tone, commit, note } }: { title: string; proof: Proof }): ReactNode {
  return (
    <div className={`proof ${tone}`} role="group" aria-label={title}>
      <h3>{title}</h3>
      <p className="commit">{commit ? <Sha sha={commit} /> : <Nothing />}</p>
      <p className="verdict">
        <Icon tone={tone} />
        {label}
      </p>
      <small>{note}</small>
    </div>
  );
}

export function Caveats({ caveats, label = 'Caveats' }: { caveats: string[]; label?: string }): ReactNode {
  if (caveats.length === 0) return null;
  return (
    <ul className="caveats" aria-label={label}>
      {caveats.map((caveat) => (
        <li key={caveat}>
          <Icon tone="warning" />
          <span>{caveat}</span>
        </li>
      ))}
    </ul>
  );
}

export function EvidenceCard({ run }: { run: RunDetail }): ReactNode {
  const { headline, tested, approved, delivered, caveats } = evidenceOf(run);
  const first = run.evidence.look_at ?? [];
  const request = run.evidence.delivery?.pull_request;
  return (
    <Card title="Evidence">
      <p className="lead">
        <Icon tone={headline.tone} />
        {headline.label}
      </p>
      {first.length > 0 && <h3>Look at first</h3>}
      <Caveats caveats={first} label="Look at first" />
      <div className="proofs">
        <Commit title="Tested" proof={tested} />
        <Commit title="Approved" proof={approved} />
        <Commit title="Delivered" proof={delivered} />
      </div>
      <Caveats caveats={caveats.filter((caveat) => !first.includes(caveat))} />
      {request && (
        <p>
          <WebLink url={request.url}>Open pull request #{request.number}</WebLink>
        </p>
      )}
      {run.result?.status === 'SUCCESS' && (
        <small>This is as good as the repository's tests and the reviewers' model.</small>
      )}
    </Card>
  );
}
