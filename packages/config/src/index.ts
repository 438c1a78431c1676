export { parseConfig, parseRepoConfig, readConfig } from './config';
export { readOutputSchema } from './output-schema';
export { builtInWorkflows, resolveWorkflow } from './workflows';
