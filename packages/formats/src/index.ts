export { parseConfig, parseRepoConfig, readConfig } from './config';
export { detectCommands } from './detect/index';
export { acceptanceCriteria, hasTasks, readPlan } from './plan/index';
export { formatResultBlock, parseResultBlock } from './result-block';
export { resolveWorkflow } from './workflows';
export { applyDelta } from './delta-spec';
export { headingsOf } from './headings';
