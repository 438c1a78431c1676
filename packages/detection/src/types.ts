import type { Commands } from '@slipway/contracts';

export interface RepoFiles {
  /** Every tracked file, from the repository root. */
  files: readonly string[];
  /** Null if there is no such file. */
  read: (path: string) => Promise<string | null>;
}

interface Detected extends Partial<Commands> {
  /** Put before another command, it runs that one in the environment that `setup` made. */
  prefix?: string;
}

/** What one toolchain's files say, or null if the repository does not use it. */
export type Detector = (repo: RepoFiles) => Detected | null | Promise<Detected | null>;
