export { webAddress } from './address';
export { forgeVariables, gitLogin } from './credentials';
export { parseIssueUrl } from './issue-url';
export { openForge } from './open-forge';
export { breaksRule } from './patterns';
export { fetchViaProxy, PROXY_VARIABLES } from './proxy';
export { ResponseCache } from './response-cache';
export type * from './follow-types';
export type * from './types';
