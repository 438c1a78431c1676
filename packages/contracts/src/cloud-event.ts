// Events as subscribers get them.
import * as z from 'zod';
import type { EventName } from './facts';
import { Instant } from './fields';
import { openSchema } from './open-schema';
import { EVENTS_V1 } from './projection';

/** The data of each event, by `<noun>.<verb>`. Keys and values that a later Slipway adds pass through. */
export const EVENTS = Object.fromEntries(
  Object.entries(EVENTS_V1).map(([name, schema]) => [name, openSchema(schema)]),
) as typeof EVENTS_V1;

export type EventData<Name extends EventName> = z.infer<(typeof EVENTS)[Name]>;

/** `sequence` counts from 1 within a run. */
export type RunEvent<Names extends EventName = EventName> = {
  [Name in Names]: { name: Name; run_id: string; sequence: number; time: string; actor: string; data: EventData<Name> };
}[Names];

export const CloudEvent = z.looseObject({
  specversion: z.literal('1.0'),
  id: z.string(),
  source: z.string(),
  type: z.string(),
  subject: z.string(),
  time: Instant,
  sequence: z.string().regex(/^\d+$/),
  actor: z.string(),
  datacontenttype: z.literal('application/json'),
  dataschema: z.string(),
  data: z.unknown(),
});
export type CloudEvent = z.infer<typeof CloudEvent>;

export function dataschemaOf(name: string): string {
  return `urn:slipway:event:${name}:v1`;
}

export function toCloudEvent(event: Omit<RunEvent, 'name' | 'data'> & { name: string; data: unknown }): CloudEvent {
  const sequence = String(event.sequence).padStart(10, '0');
  return {
    specversion: '1.0',
    id: `${event.run_id}-${sequence}`,
    source: '/slipway',
    type: `slipway.${event.name}`,
    subject: event.run_id,
    time: event.time,
    sequence,
    actor: event.actor,
    datacontenttype: 'application/json',
    dataschema: dataschemaOf(event.name),
    data: event.data,
  };
}

/** Null for a type of event that this version does not know. */
export function fromCloudEvent(event: CloudEvent): RunEvent | null {
  const name = event.type.replace(/^slipway\./, '');
  if (!Object.hasOwn(EVENTS, name)) return null;
  const data = EVENTS[name as EventName].parse(event.data);
  return {
    name,
    run_id: event.subject,
    sequence: Number(event.sequence),
    time: event.time,
    actor: event.actor,
    data,
  } as RunEvent;
}
