/**
 * What `use` can name in the configuration. Each has an adapter in @slipway/agents. With no agent configured, the
 * first of these that is set up on the machine is used.
 */
export const AGENT_PROGRAMS = ['pi', 'claude', 'codex', 'command', 'acp'] as const;

/** Whether `use` names only a way to talk to a program, so that the agent's `command` has to name the program. */
export function needsCommand(use: string | undefined): boolean {
  return use === 'command' || use === 'acp';
}
