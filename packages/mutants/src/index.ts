export { applyMutant, type Candidate, findCandidates } from './candidates';
export type { FilePatch } from './changed-lines';
export { Chooser, MAX_MUTANTS, MAX_SURVIVORS, type Outcome } from './chooser';
export { CANARY_MESSAGE, isCompiled, withCanary } from './canary';
