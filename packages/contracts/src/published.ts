// `slipway/events`, for subscribers. A name that is exported here stays.
export { CloudEvent, type EventData, type EventName, EVENTS, fromCloudEvent, type RunEvent } from './events';
export { RunState, RunSummary } from './result';
