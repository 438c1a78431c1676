import { count } from '@slipway/contracts';
import { type CSSProperties, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { type JobView, lanesOf } from '../model/jobs';
import { type Span, timeAxis } from '../model/time-axis';
import { clock, duration, fullCost } from '../model/words';
import { Scroller } from '../parts/blocks';
import { Badge, Icon, useNow } from '../parts/marks';
import { Empty } from '../parts/states';
import { GateList } from './gates';
import { TraceList } from './log';
import type { RunRecord } from './record';

/** Further along the axis, a tick's label would be cut off. */
const LAST_LABEL = 0.94;

function JobPanel({ job, traces, now }: { job: JobView; now: number } & Pick<RunRecord, 'traces'>): ReactNode {
  const own = useMemo(() => traces.filter(({ job_id }) => job_id === job.id), [traces, job.id]);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const spent = job.usage && fullCost(job.usage);
  return (
    <div className="job" role="group" aria-label={`Job ${job.label}`}>
      <div className="named">
        <h3 ref={heading} tabIndex={-1}>
          {job.label}
          {job.title && `: ${job.title}`}
        </h3>
        <Badge {...job.outcome} />
        <ul className="facts">
          <li>queued at {clock(job.start)}</li>
          <li>{duration((job.end ?? now) - job.start)}</li>
          <li>{count(own.filter(({ kind }) => kind === 'tool').length, 'tool call')}</li>
          {spent && <li>{spent}</li>}
        </ul>
      </div>
      {job.message && <p className="notice bad prose">{job.message}</p>}
      {own.length > 0 ? <TraceList traces={own} /> : <p className="muted">This job has logged nothing.</p>}
      <GateList gates={job.gates} />
    </div>
  );
}

export function Timeline({ jobs, traces }: RunRecord): ReactNode {
  const [chosen, choose] = useState<string | null>(null);
  const now = useNow(jobs.some(({ end }) => end === null) ? 1000 : null);
  const lanes = useMemo(() => lanesOf(jobs), [jobs]);
  const spanOf = ({ start, end }: JobView): Span => ({ start, end: end ?? Math.max(start, now) });
  const axis = timeAxis(jobs.map(spanOf));
  const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;
  const stretch = ({ start, end }: Span): CSSProperties => ({
    left: percent(axis.place(start)),
    width: percent(axis.place(end) - axis.place(start)),
  });
  const shown = jobs.find(({ id }) => id === chosen);
  if (jobs.length === 0) return <Empty title="No job has been queued in this run" />;

  return (
    <>
      <Scroller label="Lanes" className="lanes">
        <div className="lanes-inner">
          <div className="axis" aria-hidden="true">
            {axis.ticks.map((time) => (
              <span key={time} className="tick" style={{ left: percent(axis.place(time)) }}>
                {axis.place(time) < LAST_LABEL && <span>{clock(time)}</span>}
              </span>
            ))}
            {axis.breaks.map((gap) => (
              <span key={gap.start} className="break" style={stretch(gap)}>
                <span>idle {duration(gap.end - gap.start)}</span>
              </span>
            ))}
          </div>
          {lanes.map(({ name, jobs: own }) => (
            <div key={name} className="lane" role="group" aria-label={name}>
              <span className="lane-name clipped" title={name}>
                {name}
              </span>
              <div className="track">
                {own.map((job) => {
                  const span = spanOf(job);
                  const title = job.title ? `, ${job.title}` : '';
                  const words = `${job.label}: ${job.outcome.label}, ${duration(span.end - span.start)}${title}`;
                  return (
                    <button
                      key={job.id}
                      type="button"
                      className={`bar ${job.outcome.tone}`}
                      style={stretch(span)}
                      title={words}
                      aria-label={words}
                      aria-pressed={job.id === chosen}
                      onClick={() => choose(job.id === chosen ? null : job.id)}
                    >
                      <Icon tone={job.outcome.tone} />
                      <span>{job.title ?? (job.label === name ? job.outcome.label : job.label)}</span>
                    </button>
                  );
                })}
              </div>
            </div>
          ))}
        </div>
      </Scroller>
      {shown ? (
        <JobPanel key={shown.id} job={shown} traces={traces} now={now} />
      ) : (
        <small>Choose a bar for that job's tool calls, prompts, envelope and gates.</small>
      )}
    </>
  );
}
