export { decide, type Decision, type Effect, type Input } from './decide';
export type { Moment } from './draft';
export { errand, type Errand } from './errands';
export { evolve } from './evolve/index';
export { instructionIdentity, runKey } from './naming';
export { Run } from './run';
export { agentFor, repoEntries, settingsFor } from './settings';
export { detail, summarize } from './summary';
export { repoNames } from './family/view';
