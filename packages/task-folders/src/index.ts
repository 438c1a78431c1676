export { applyDelta } from './delta-spec';
export { designSections } from './design';
export { changedFiles, criteriaFingerprint } from './edits';
export { type Folder, FOLDER_FILES, type FolderFile } from './files';
export { readContract, readFolder, readFolderPlan, readVerifies } from './read';
export { checkLine } from './reports';
export { readState, type StateFile } from './state';
export { type FolderUpdate, stateAfterSubmit, updateFolder } from './write';
