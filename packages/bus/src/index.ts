export type { BusLog, NatsAddress } from './connection';
export { CoordinatorBus, type CoordinatorHandlers } from './coordinator-bus';
export { isOutage } from './outage';
export { natsPermissions } from './permissions';
export type { Acknowledgement, Subscription } from './pull';
export { QueueBus } from './queue-bus';
export { type Dispatch, JetStreamServer, OnMessage } from './server';
export { CertificateFile, natsAddressOf, NatsVariables } from './variables';
