export { type RunningCoordinator, startCoordinator } from './coordinator';
export type { CoordinatorOptions } from './options/options';
