// Where Codex sends its requests, and with which credential.
import type { AgentSpec } from '@slipway/contracts';
import type { Access } from '../shared/clouds';
import { chooseRoute, OPENAI, overrulesGateway, type Route } from '../shared/gateway';
import { ENDPOINT_KEY, findKey, withEndpointKey } from '../shared/keys';
import { findLogin, type Login } from '../shared/login';
import { CODEX_LOGIN } from './login';

/** The variable in which Codex is given its key, whichever one the user set. */
export const CODEX_KEY = 'CODEX_API_KEY';

export interface CodexAccess extends Access {
  /** Not set for OpenAI's own servers. */
  url: string | undefined;
  login: Login | null;
}

export function keyVariables(spec: AgentSpec): string[] {
  return withEndpointKey(spec, [CODEX_KEY, 'OPENAI_API_KEY']);
}

export async function findAccess(spec: AgentSpec, env: NodeJS.ProcessEnv): Promise<CodexAccess> {
  const route = chooseRoute(spec, OPENAI, env);
  const key = findKey(keysFor(route, spec), env);
  // Many programs read OPENAI_BASE_URL, so it does not show that the server there should have the user's login.
  const takesLogin = route.type === 'vendor' || (spec.base_url !== undefined && !overrulesGateway(route));
  const login = takesLogin && !key ? await findLogin(CODEX_LOGIN, env) : null;
  return { url: route.url, login, env: key ? { [CODEX_KEY]: key.value } : {}, readable: [] };
}

function keysFor(route: Route, spec: AgentSpec): string[] {
  if (overrulesGateway(route)) return [ENDPOINT_KEY];
  return route.type === 'gateway' ? withEndpointKey(spec, ['OPENAI_API_KEY', CODEX_KEY]) : keyVariables(spec);
}
