import type { ReactNode } from 'react';
import { gist } from '../model/history';
import { clock } from '../model/words';
import { Fold, Verbatim } from '../parts/blocks';
import { LongList } from './long-list';
import type { RunRecord } from './record';

export function Events({ events }: RunRecord): ReactNode {
  return (
    <LongList label="All events" items={events} keyOf={({ sequence }) => sequence}>
      {(event) => (
        <Fold
          summary={
            <span className="line">
              <span className="sequence muted">{event.sequence}</span>
              <time className="muted">{clock(event.time)}</time>
              <span className="source clipped">{event.name}</span>
              <span className="said clipped">{gist(event)}</span>
              <span className="muted">{event.actor}</span>
            </span>
          }
        >
          <Verbatim label={`Event ${event.sequence}`} text={JSON.stringify(event.data, null, 2)} />
        </Fold>
      )}
    </LongList>
  );
}
