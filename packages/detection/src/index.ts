export { detectCommands } from './detect-commands';
export type { RepoFiles } from './types';
