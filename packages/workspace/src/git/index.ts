export { checkBranchName } from './branch-name';
export { forgeFiles, forgeSecrets } from './forge-secrets';
export type { Combined } from './history';
export { importBundle } from './import-bundle';
export { locateRepo, NoRepository } from './locate';
export { type GitMirror, openMirror } from './mirror';
export type { Refs } from './refs';
export { pruneMirrors } from './store';
export { editTree } from './edit-tree';
