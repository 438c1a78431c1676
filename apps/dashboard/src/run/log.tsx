import { StoredTrace, type TraceKind } from '@slipway/contracts';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { ask, runPath } from '../api/client';
import { clock } from '../model/words';
import { Verbatim } from '../parts/blocks';
import { Field } from '../parts/forms';
import { Empty, Loaded } from '../parts/states';
import { LongList } from './long-list';
import type { RunRecord } from './record';

const KINDS: Record<TraceKind, string> = {
  tool: 'Tool calls',
  prompt: 'Prompts',
  envelope: 'Envelopes',
  output: 'Output',
  warning: 'Warnings',
  log: 'Notes',
};

/** Prompts and output are large, so each is fetched when it is opened. */
export function Detail({ trace: { run_id, position, text } }: { trace: StoredTrace }): ReactNode {
  const whole = useQuery({
    queryKey: ['trace', position],
    queryFn: () => ask(StoredTrace, `${runPath(run_id)}/logs/${position}`),
    staleTime: Infinity,
  });
  return <Loaded query={whole}>{({ detail }) => <Verbatim label={text} text={detail || '(empty)'} />}</Loaded>;
}

export function TraceList({ traces, labelled = false }: { traces: StoredTrace[]; labelled?: boolean }): ReactNode {
  return (
    <LongList
      label="Records"
      items={traces}
      keyOf={({ position }) => position}
      detailOf={(trace) => trace.has_detail && <Detail trace={trace} />}
    >
      {(trace) => (
        <span className="line">
          <time className="muted">{clock(trace.time)}</time>
          <span className={`kind ${trace.kind}`}>{trace.kind}</span>
          {labelled && <span className="source clipped">{trace.label}</span>}
          <span className="said">{trace.text}</span>
        </span>
      )}
    </LongList>
  );
}

export function Log({ traces }: RunRecord): ReactNode {
  const [kind, setKind] = useState('');
  const [words, setWords] = useState('');
  const found = useMemo(() => {
    const sought = words.trim().toLowerCase();
    return traces.filter(
      (trace) => (!kind || trace.kind === kind) && `${trace.label} ${trace.text}`.toLowerCase().includes(sought),
    );
  }, [traces, kind, words]);
  if (traces.length === 0)
    return (
      <Empty title="No records">
        Tool calls, prompts, envelopes and output are shown here, until their retention ends.
      </Empty>
    );
  return (
    <>
      <div className="filters">
        <Field label="Show">
          {(control) => (
            <select {...control} value={kind} onChange={({ target }) => setKind(target.value)}>
              <option value="">Everything</option>
              {Object.entries(KINDS).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          )}
        </Field>
        <Field label="Search">
          {(control) => (
            <input {...control} type="search" value={words} onChange={({ target }) => setWords(target.value)} />
          )}
        </Field>
      </div>
      {found.length > 0 ? (
        <TraceList key={`${kind} ${words}`} traces={found} labelled />
      ) : (
        <Empty title="No record matches" />
      )}
    </>
  );
}
