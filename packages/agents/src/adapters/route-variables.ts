import type { AgentSpec } from '@slipway/contracts';
import { claudeRouteVariables } from './claude/access';
import { PROVIDERS, splitModel } from './pi/providers';
import { cloudVariables } from './shared/clouds';
import { ANTHROPIC, ANTHROPIC_HEADERS, ANTHROPIC_TOKEN, GEMINI, OPENAI } from './shared/gateway';

const GATEWAYS = [ANTHROPIC.urlVariable, ANTHROPIC_TOKEN, ANTHROPIC_HEADERS, OPENAI.urlVariable, GEMINI.urlVariable];

/**
 * The variables, beside its keys, that may decide where this agent's requests go. Those of a cloud count only if the
 * agent uses it, since many shells change their AWS credentials for other ends.
 */
export function routeVariables({ use, model = '' }: AgentSpec, env: NodeJS.ProcessEnv): string[] {
  if (use === 'claude') return claudeRouteVariables(env);
  if (use === 'codex') return [OPENAI.urlVariable];
  if (use === 'acp') return GATEWAYS;
  if (use !== 'pi') return [];
  const cloud = PROVIDERS.get(splitModel(model).provider ?? '')?.cloud;
  return cloud ? cloudVariables(cloud) : GATEWAYS;
}
