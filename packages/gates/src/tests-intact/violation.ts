export interface Violation {
  /** The file to mend, and then any other name under which a reason for it may be given. */
  files: [string, ...string[]];
  /** What happened, as a sentence. */
  problem: string;
}

export type ReadFile = (path: string) => Promise<string | null>;
