import type { Reference } from '@slipway/contracts';
import type { Skipped } from './result';

/** A change to make. It counts only once a worker has seen its tests fail at `base` and pass with `reference`. */
export interface Task {
  /** The real commit, or the instance's id. */
  id: string;
  /** As `--repo` would name it. */
  repo: string;
  base: string;
  instruction: string;
  reference: Reference;
}

/** A commit or an instance, and what can be told of it without running anything. */
export type Candidate = { type: 'task'; task: Task } | { type: 'skipped'; skipped: Skipped };
