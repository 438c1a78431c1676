import { detectAgent, keepsLoginInKeychain, programsWithSignIn, SETUP_TOKEN_REMEDY } from '@slipway/agents';
import { BadInput, type Config } from '@slipway/contracts';
import { readConfig } from '@slipway/config';
import { stackHome } from './home';

interface Source {
  file?: string | undefined;
  env: NodeJS.ProcessEnv;
}

/** The operator's configuration, with the agent that this machine has if it names none. There may be none at all. */
export async function readLocalConfig({ file, env }: Source): Promise<Config> {
  const config = await readConfig({ file, env, home: stackHome(env) });
  if (config.agents.default?.use) return config;
  const detected = await detectAgent(env);
  return detected
    ? { ...config, agents: { ...config.agents, default: { ...detected, ...config.agents.default } } }
    : config;
}

/** The configuration for a run, which needs an agent. */
export async function loadLocalConfig(source: Source): Promise<Config> {
  const config = await readLocalConfig(source);
  if (Object.values(config.agents).some((agent) => agent.use)) return config;
  const keychain = keepsLoginInKeychain() ? ` For Claude Code on macOS, ${SETUP_TOKEN_REMEDY}.` : '';
  throw new BadInput(
    "No agent is set up: set a provider's API key (such as ANTHROPIC_API_KEY or OPENAI_API_KEY), " +
      `sign in to ${programsWithSignIn()}, or name one under agents.default in the configuration file.${keychain}`,
  );
}
