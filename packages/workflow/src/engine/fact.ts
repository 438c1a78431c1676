import type { EventName, FactData, RunFact } from '@slipway/contracts';

/** An event before it has its place in the run's history. */
export type Fact = { [Name in EventName]: { name: Name; data: FactData<Name> } }[EventName];

export function fact<Name extends EventName>(name: Name, data: FactData<Name>): Fact {
  return { name, data } as Fact;
}

/** The names of all events about a noun, such as `job.queued` for `job`. */
export type EventsOf<Noun extends string> = Extract<EventName, `${Noun}.${string}`>;

/** For each of the events `Names`, the fields of a run that it changes. */
export type Reducers<Run, Names extends EventName> = {
  [Name in Names]: (run: Run, data: FactData<Name>) => Partial<Run>;
};

/** The fields that an event changes. Undefined if `reducers` has nothing for that event. */
export function changesFrom<Run, Name extends EventName>(
  reducers: Partial<Reducers<Run, EventName>>,
  run: Run,
  event: RunFact<Name>,
): Partial<Run> | undefined {
  return reducers[event.name]?.(run, event.data);
}
