/** A step of CI, whichever service runs it. */
export interface CiStep {
  /** Its name, or the action that it uses. */
  label: string;
  /** Null for a check that is no command, such as a GitHub action. */
  script: string | null;
  /** The script before a matrix's values were put in. */
  written?: string;
  /** From the repository's root. */
  dir: string;
  env: Record<string, string>;
  /** Why none of its commands can be run here. */
  obstacle?: string | undefined;
}

/** A job that runs on pull requests or pushes, with one set of its matrix's values. */
export interface CiJob {
  steps: CiStep[];
  /** What the job is given that its tests may need, though its linters do not. */
  testObstacle?: string | undefined;
}

export const NEEDS_SERVICE = 'it needs a service';
export const NEEDS_SECRET = 'it needs a secret';
export const NEEDS_VALUE = 'it needs a value that only CI has';
export const NEEDS_OTHER_VERSIONS = 'it needs other versions of the dependencies';
