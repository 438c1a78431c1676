import {
  describeAlteration,
  describeMutation,
  describeNewTests,
  describeSurvivor,
  type RunEvent,
  type StoredTrace,
  type Verification,
  type VerifiedCommand,
} from '@slipway/contracts';
import type { ReactNode } from 'react';
import { clock, type Mark } from '../model/words';
import { Fold, Verbatim } from '../parts/blocks';
import { Badge, Sha } from '../parts/marks';
import { Empty } from '../parts/states';
import { Detail } from './log';
import { eventsNamed, type RunRecord } from './record';

const RESULTS: Record<VerifiedCommand['result'], Mark> = {
  passed: { label: 'Passed', tone: 'good' },
  failed: { label: 'Failed', tone: 'bad' },
  'not-run': { label: 'Not run', tone: 'quiet' },
};

const PROOFS: Record<Verification['proof'], string> = {
  fail_at_base: 'The changed tests fail on the base, as tests of this change should.',
  pass_at_base: 'The changed tests pass on the base too, so they do not prove the change.',
  no_tests_changed: 'No test was added or changed.',
  only_tests_changed: 'Only tests changed, so they were not tried on the base.',
  tests_inline: 'The new tests share their files with the code, so they were not tried on the base.',
  not_run: 'The tests were not tried on the base.',
};

function sentencesOf({ proof, proof_problem, new_tests, alterations = [], mutation }: Verification): string[] {
  return [
    (new_tests && describeNewTests(new_tests)) ?? proof_problem ?? PROOFS[proof],
    ...alterations.map((one) => `${describeAlteration(one, 20)}.`),
    ...(mutation ? [describeMutation(mutation) ?? [], ...mutation.survivors.map(describeSurvivor)].flat() : []),
  ];
}

function VerificationResult({
  data,
  outputs,
}: {
  data: RunEvent<'verification.completed'>['data'];
  outputs: StoredTrace[];
}): ReactNode {
  return (
    <div className="stack">
      {data.commands.map(({ command, purpose, result, summary, output, fails_at_base, flake }, index) => (
        <div key={index} className="stack">
          <div className="named">
            <Badge {...RESULTS[result]} />
            <code>{command}</code>
            <span className="muted">
              {[purpose, summary, fails_at_base && 'fails on the base too', flake && 'flaky']
                .filter(Boolean)
                .join(' · ')}
            </span>
          </div>
          {output && <Verbatim label={`The end of the output of ${command}`} text={output} />}
        </div>
      ))}
      {sentencesOf(data).map((sentence, index) => (
        <p key={index}>{sentence}</p>
      ))}
      {data.rewritten.length > 0 && <p>The commands rewrote {data.rewritten.join(', ')}.</p>}
      {outputs.map((trace) => (
        <Fold key={trace.position} summary={`Output of ${trace.text}`}>
          <Detail trace={trace} />
        </Fold>
      ))}
    </div>
  );
}

export function Tests({ run, events, traces }: RunRecord): ReactNode {
  const verifications = eventsNamed(events, 'verification.completed').toReversed();
  if (verifications.length === 0)
    return (
      <Empty title="Nothing has been verified yet">
        Slipway runs the tests itself, in a clean checkout, when the tasks are done.
      </Empty>
    );
  const outputsOf = (sequence: number): StoredTrace[] => {
    const job = eventsNamed(events, 'job.completed').findLast((event) => event.sequence < sequence)?.data.job_id;
    return traces.filter(({ job_id, kind, has_detail }) => job_id === job && kind === 'output' && has_detail);
  };
  return (
    <div className="folds">
      {verifications.map(({ sequence, time, data }, index) => (
        <Fold
          key={sequence}
          open={index === 0}
          summary={
            <span className="named">
              <Sha sha={data.commit} />
              <Badge {...RESULTS[data.passed ? 'passed' : 'failed']} />
              <small>
                {clock(time)}
                {data.commit !== (run.head?.sha ?? run.base) && ' · an earlier commit'}
              </small>
            </span>
          }
        >
          <VerificationResult data={data} outputs={outputsOf(sequence)} />
        </Fold>
      ))}
    </div>
  );
}
