import type { Assignment, Repo, Routing } from '@slipway/contracts';

/** What a request asks for, and in which repositories. */
export interface Route {
  assignment: Assignment;
  /** The first of several. */
  repo: Repo;
  /** Null for one repository. */
  routing: Routing | null;
  /** The branch that a master plan names. */
  branch: string | null;
}
