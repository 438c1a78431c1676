export { compareResults, type Comparison, type Difference } from './compare';
export { historyCandidates } from './history';
export { readInstances } from './instances';
export { resolveReference } from './reference';
export { EvalResult, Skipped, TaskResult, totalsOf, type Unfinished } from './result';
export type { Estimate } from './statistics';
export type { Candidate, Task } from './task';
