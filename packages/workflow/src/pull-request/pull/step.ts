import type { ForgeAction, Origin, Position } from '@slipway/contracts';
import type { Context } from '../context';
import type { Following } from '../policy';
import type { Checks } from './checks';
import type { SeenPull } from './state';

/** What a pull request does next. With `turn`, it keeps the others of its base from being merged meanwhile. */
export type Step = { turn?: boolean } & (
  | { type: 'wait'; standing: string }
  | { type: 'act'; standing: string; action: ForgeAction }
  /** `keys` name what the run is for. None of that starts a second one. */
  | { type: 'start'; run: 'revision' | 'check'; keys: string[]; origin?: Partial<Origin> }
);

export function wait(standing: string, turn = false): Step {
  return { type: 'wait', standing, turn };
}

/** A followed pull request with no run at work, and all that is known of it. */
export interface Situation {
  pull: SeenPull;
  following: Following;
  checks: Checks;
  /** Null if neither conflicts nor merging are followed, or the comparison has failed. */
  position: Position | null;
  /** Another pull request of its base has the turn. */
  turn_taken: boolean;
  context: Context;
}
