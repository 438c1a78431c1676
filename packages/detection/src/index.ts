export { detect } from './detect-commands';
export type { RepoFiles } from './repository';
export { type SetupInputs, setupInputs } from './setup-inputs/index';
export { packageWithUnknownScript } from './setup-inputs/dependency-scripts';
