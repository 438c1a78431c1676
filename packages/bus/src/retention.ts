import { STREAMS } from '@slipway/contracts';
import { type JetStreamManager, nanos } from 'nats';
import { OBJECT_STREAM } from './objects';

const DAY_MS = 86_400_000;
const DUPLICATE_WINDOW_MS = 120_000;

/** Sets how long the streams keep their messages. */
export async function setMaxAges({ streams }: JetStreamManager, retentionMs: number): Promise<void> {
  // NATS reads the age as a 64-bit count of nanoseconds, and refuses a very short one.
  const ageMs = Math.round(Math.max(1000, Math.min(retentionMs, 36_500 * DAY_MS)));
  const ages = {
    [STREAMS.events]: ageMs,
    // The database has the lasting copy.
    [STREAMS.traces]: Math.min(ageMs, DAY_MS),
    // No limit, since a run may wait for any length of time. `pruneObjects` removes the objects that no run needs.
    [OBJECT_STREAM]: 0,
  };
  for (const [name, ms] of Object.entries(ages)) {
    if ((await streams.info(name)).config.max_age === nanos(ms)) continue;
    await streams.update(name, {
      max_age: nanos(ms),
      duplicate_window: nanos(Math.min(ms || Infinity, DUPLICATE_WINDOW_MS)),
    });
  }
}
