export { parseConfig, parseRepoConfig, readConfig } from './config';
export { detectCommands } from './detect/index';
export { formatResultBlock, parseResultBlock } from './result-block';
export { resolveWorkflow } from './workflows';
