import type { AgentSpec } from '@slipway/contracts';
import { findProgram } from './adapters/program-files';
import { detectProvider } from './keys';
import { findLogin } from './login';

/** The agent to use when nothing is configured. It looks only at `env`, and runs no program. */
export async function detectAgent(env: NodeJS.ProcessEnv): Promise<AgentSpec | null> {
  const provider = detectProvider(env);
  if (provider) return { use: 'pi', model: `${provider.name}/${provider.defaultModel}` };
  for (const use of ['claude', 'codex'] as const) {
    const signedIn = (use === 'claude' && Boolean(env.CLAUDE_CODE_OAUTH_TOKEN)) || (await findLogin(use, env)) !== null;
    if (signedIn && (await findProgram(use, env)) !== null) return { use };
  }
  return null;
}
