import type { FactData, EventName } from '@slipway/contracts';
import type { Run } from '../run';

/** For each of some events, the fields of the run that it changes. */
export type Changes<Names extends EventName> = { [Name in Names]: (run: Run, data: FactData<Name>) => Partial<Run> };

export type Named<Noun extends string> = Extract<EventName, `${Noun}.${string}`>;

export const nothing = (): Partial<Run> => ({});
