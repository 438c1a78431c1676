export { descriptionOf, readFeatures } from './features';
export { QUEUE_SETTINGS_PATH, type QueueSettings, readQueueSettings } from './settings';
