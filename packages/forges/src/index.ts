export { webAddress } from './address';
export { forgeVariables, gitLogin } from './credentials';
export { parseIssueUrl } from './issue-url';
export { openForge } from './open-forge';
export type * from './types';
