import type { Reply, Seen } from '../local-forge';

/** A path is below the repository's, and each `*` in it is an argument of `answer`. No answer is a 404. */
export type Route = [
  methodAndPath: string,
  permission: string,
  answer: (github, request: Seen, ...parts: string[]) => Reply | null | undefined,
];

export const NOT_FOUND: Reply = [404, { message: 'Not Found' }];
export const FORBIDDEN: Reply = [403, { message: 'Resource not accessible by personal access token' }];
