import type { AgentSpec } from '@slipway/contracts';

/** The key for an agent's `base_url`. */
export const ENDPOINT_KEY = 'SLIPWAY_MODEL_KEY';

/** A provider's key variables, after the endpoint's own if the agent has a `base_url`. */
export function withEndpointKey({ base_url }: AgentSpec, providerKeys: readonly string[]): string[] {
  return [...(base_url === undefined ? [] : [ENDPOINT_KEY]), ...providerKeys];
}

/** The first of the variables that is set. */
export function findKey(variables: readonly string[], env: NodeJS.ProcessEnv): { name: string; value: string } | null {
  return variables.map((name) => ({ name, value: env[name]?.trim() ?? '' })).find(({ value }) => value !== '') ?? null;
}

/** Every variable that an agent may be given: its key's, and those that the operator listed. */
export function withPassedVariables({ pass_env = [] }: AgentSpec, keyVariables: readonly string[]): string[] {
  return [...new Set([...keyVariables, ...pass_env])];
}
