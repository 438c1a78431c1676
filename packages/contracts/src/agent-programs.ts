/**
 * What `use` can name in the configuration. Each has an adapter in @slipway/agents. With no agent configured, the
 * first of these that is set up on the machine is used.
 */
export const AGENT_PROGRAMS = ['pi', 'claude', 'codex', 'command'] as const;
