import { QUEUES, STREAMS, SUBJECTS } from '@slipway/contracts';
import { AckPolicy, nanos, RetentionPolicy, type StreamConfig } from 'nats';
import type { Connection } from './connection';
import { OBJECT_STREAM, OBJECT_SUBJECTS } from './objects';
import { isNotFound } from './stored';

/** Short, since a needless redelivery costs only a refused claim, while a message sent to a dead process waits this long. */
export const ACK_WAIT_MS = 5000;

/** The consumer of results and of traces, which all coordinators share. */
export const COORDINATOR = 'coordinator';

const DAY_MS = 86_400_000;
const DUPLICATE_WINDOW_MS = 120_000;
const ADJUSTABLE = ['max_age', 'num_replicas'] as const;

interface Stream {
  config: Partial<StreamConfig> & { name: string };
  /** The longest that it keeps a message whatever the operator's retention is. Left out, a message stays until it is taken. */
  maxAgeMs?: number;
  consumers: { durable_name: string; filter_subject?: string }[];
}

function streams(): Stream[] {
  return [
    {
      config: { name: STREAMS.jobs, subjects: [`${SUBJECTS.jobs}.>`], retention: RetentionPolicy.Workqueue },
      consumers: QUEUES.map((queue) => ({ durable_name: queue, filter_subject: `${SUBJECTS.jobs}.${queue}.>` })),
    },
    {
      config: { name: STREAMS.results, subjects: [`${SUBJECTS.results}.>`], retention: RetentionPolicy.Workqueue },
      consumers: [{ durable_name: COORDINATOR }],
    },
    { config: { name: STREAMS.events, subjects: [`${SUBJECTS.events}.>`] }, maxAgeMs: Infinity, consumers: [] },
    {
      // The database has the lasting copy.
      config: { name: STREAMS.traces, subjects: [`${SUBJECTS.traces}.>`] },
      maxAgeMs: DAY_MS,
      consumers: [{ durable_name: COORDINATOR }],
    },
    {
      config: { name: OBJECT_STREAM, subjects: Object.values(OBJECT_SUBJECTS).map((start) => `${start}.>`) },
      maxAgeMs: Infinity,
      consumers: [],
    },
  ];
}

function ageLimits({ maxAgeMs }: Stream, retentionMs: number | null): Partial<StreamConfig> {
  if (maxAgeMs === undefined || retentionMs === null) return {};
  // NATS reads the age as a 64-bit count of nanoseconds, and refuses a very short one.
  const ageMs = Math.round(Math.max(1000, Math.min(maxAgeMs, retentionMs, 36_500 * DAY_MS)));
  return { max_age: nanos(ageMs), duplicate_window: nanos(Math.min(ageMs, DUPLICATE_WINDOW_MS)) };
}

async function found<Info>(lookUp: Promise<Info>): Promise<Info | null> {
  try {
    return await lookUp;
  } catch (error) {
    if (isNotFound(error)) return null;
    throw error;
  }
}

async function ensureStream({ manager, replicas }: Connection, stream: Stream, retentionMs: number | null): Promise<void> {
  const { name } = stream.config;
  const settings = { ...ageLimits(stream, retentionMs), ...(replicas && { num_replicas: replicas }) };
  const existing = await found(manager.streams.info(name));
  if (!existing) await manager.streams.add({ ...stream.config, ...settings });
  else if (ADJUSTABLE.some((key) => settings[key] && settings[key] !== existing.config[key]))
    await manager.streams.update(name, settings);
  for (const consumer of stream.consumers) {
    if (await found(manager.consumers.info(name, consumer.durable_name))) continue;
    const delivery = { ack_policy: AckPolicy.Explicit, ack_wait: nanos(ACK_WAIT_MS), max_ack_pending: -1, max_waiting: 10_000 };
    await manager.consumers.add(name, { ...consumer, ...delivery });
  }
}

/** Makes whatever is missing. With no `retentionMs`, the limits stay as they are. */
export async function ensureTopology(connection: Connection, retentionMs: number | null): Promise<void> {
  for (const stream of streams()) {
    // Another coordinator may be making the same things at this moment; a second look finds them.
    await ensureStream(connection, stream, retentionMs).catch(() => ensureStream(connection, stream, retentionMs));
  }
}
