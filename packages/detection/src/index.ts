export { detect } from './detect-commands';
export { isSameCheck, type ProgramCall, type Reach, reachFinder } from './reach';
export type { RepoFiles } from './repository';
export { type SetupInputs, setupInputs } from './setup-inputs/index';
export { packageWithUnknownScript } from './setup-inputs/dependency-scripts';
