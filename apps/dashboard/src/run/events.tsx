import type { RunEvent } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { summaryOf } from '../model/event-summary';
import { clock } from '../model/words';
import { Verbatim } from '../parts/blocks';
import { LongList } from './long-list';
import type { RunRecord } from './record';

function Data({ event: { sequence, actor, data } }: { event: RunEvent }): ReactNode {
  return <Verbatim label={`Event ${sequence}`} text={JSON.stringify({ actor, data }, null, 2)} />;
}

export function Events({ events }: RunRecord): ReactNode {
  return (
    <LongList
      label="All events"
      items={events}
      keyOf={({ sequence }) => sequence}
      detailOf={(event) => <Data event={event} />}
    >
      {(event) => (
        <span className="line">
          <span className="sequence muted">{event.sequence}</span>
          <time className="muted">{clock(event.time)}</time>
          <span className="source clipped">{event.name}</span>
          <span className="said clipped">{summaryOf(event)}</span>
          <span className="actor muted">{event.actor}</span>
        </span>
      )}
    </LongList>
  );
}
