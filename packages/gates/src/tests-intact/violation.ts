import type { Inventory } from './inventory';

/** One changed file. Where it was added or deleted, that side is empty. */
export interface FileVersions {
  before: Inventory;
  after: Inventory;
  deleted: boolean;
}

export interface Violation {
  /** The file to mend, and then any other name under which a reason for it may be given. */
  files: [string, ...string[]];
  /** What happened, as a sentence. */
  problem: string;
}
