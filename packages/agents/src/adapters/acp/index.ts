import { checkInstalled } from '../shared/program-files';
import type { AgentAdapter } from '../types';
import { findGateways } from './gateways';

/** Any program that speaks the Agent Client Protocol on stdin and stdout. */
export const acp: AgentAdapter = {
  options: ['command', 'model', 'thinking'],
  keyVariables: () => [],
  async checkSetup(spec, env) {
    await checkInstalled(spec.command?.[0] ?? '', env);
    findGateways(spec, env);
  },
  // The SDK builds hundreds of schemas as it loads, which users of other agents should not wait for.
  open: async (options) => (await import('./session')).openSession(options),
};
