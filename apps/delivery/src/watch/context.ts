import type { JobInput } from '@slipway/contracts';
import type { Following } from '@slipway/forges';
import type { DeliveryContext } from '../job';

/** What each step of a `look` job works with. */
export interface LookContext extends DeliveryContext {
  job: JobInput<'look'>;
  following: Following;
}
