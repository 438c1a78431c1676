import { type Queue, STREAMS, SUBJECTS } from '@slipway/contracts';
import { inboxPrefix } from './connection';
import { OBJECT_STREAM, OBJECT_SUBJECTS } from './objects';

export interface Permissions {
  publish: string[];
  subscribe: string[];
}

function coordinator(): Permissions {
  return {
    publish: ['>'],
    subscribe: [`${inboxPrefix('coordinator')}.>`, `${SUBJECTS.leases}.*`, SUBJECTS.notices],
  };
}

function subscriber(): Permissions {
  const { events } = STREAMS;
  return {
    publish: [
      '$JS.API.INFO',
      '$JS.API.STREAM.NAMES',
      ...['STREAM.INFO', 'STREAM.MSG.GET', 'CONSUMER.CREATE', 'CONSUMER.NAMES', 'CONSUMER.LIST'].map(
        (call) => `$JS.API.${call}.${events}`,
      ),
      ...['CREATE', 'DURABLE.CREATE', 'INFO', 'DELETE', 'MSG.NEXT'].map(
        (call) => `$JS.API.CONSUMER.${call}.${events}.>`,
      ),
      `$JS.ACK.${events}.>`,
      `$JS.FC.${events}.>`,
    ],
    subscribe: ['_INBOX.>', `${SUBJECTS.events}.>`],
  };
}

function worker(queues: readonly Queue[]): Permissions {
  return {
    publish: [
      ...queues.flatMap((queue) => [
        `$JS.API.CONSUMER.INFO.${STREAMS.jobs}.${queue}`,
        `$JS.API.CONSUMER.MSG.NEXT.${STREAMS.jobs}.${queue}`,
        `$JS.ACK.${STREAMS.jobs}.${queue}.>`,
        `${SUBJECTS.leases}.${queue}`,
        `${SUBJECTS.results}.${queue}.*`,
      ]),
      `${SUBJECTS.traces}.*`,
      `${OBJECT_SUBJECTS.chunks}.*`,
      `${OBJECT_SUBJECTS.meta}.*`,
      `$JS.API.STREAM.MSG.GET.${OBJECT_STREAM}`,
    ],
    subscribe: queues.flatMap((queue) => [`${inboxPrefix(queue)}.>`, `${SUBJECTS.cancellations}.${queue}`]),
  };
}

/** The subjects to allow a NATS user: a coordinator, a reader of events, or a worker on some queues. */
export function natsPermissions(who: 'coordinator' | 'subscriber' | readonly Queue[]): Permissions {
  if (who === 'coordinator') return coordinator();
  return who === 'subscriber' ? subscriber() : worker(who);
}
