// `slipway/events`, for subscribers. A name that is exported here stays.
import type { z } from 'zod';
import { openSchema } from './open-schema';
import { SHAPES_V1 } from './shapes-v1';

export { CloudEvent, type EventData, EVENTS, fromCloudEvent, type RunEvent } from './cloud-event';
export type { EventName } from './facts';
export { RunState } from './result';

export const RunSummary = openSchema(SHAPES_V1.RunSummary);
export type RunSummary = z.infer<typeof RunSummary>;
