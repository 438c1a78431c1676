// All that is known of one run, kept current.
import { CloudEvent, fromCloudEvent, type RunDetail, type RunEvent, StoredTrace } from '@slipway/contracts';
import { useMemo } from 'react';
import { runPath } from '../api/client';
import { type Connection, useFeed } from '../api/feeds';
import { jobsOf, type JobView } from '../model/jobs';

export interface RunRecord {
  run: RunDetail;
  events: RunEvent[];
  jobs: JobView[];
  traces: StoredTrace[];
}

export function useRecord(run: RunDetail): RunRecord & Connection {
  const events = useFeed(`${runPath(run.id)}/events`, (message) => fromCloudEvent(CloudEvent.parse(message)));
  const traces = useFeed(`${runPath(run.id)}/logs?detail=false`, (message) => StoredTrace.parse(message));
  const jobs = useMemo(() => jobsOf(events.items), [events.items]);
  const connection = { lost: events.lost || traces.lost, error: events.error ?? traces.error };
  return { run, events: events.items, jobs, traces: traces.items, ...connection };
}

export function eventsNamed<Name extends RunEvent['name']>(events: readonly RunEvent[], name: Name): RunEvent<Name>[] {
  return events.filter((event) => event.name === name) as RunEvent<Name>[];
}
