import type { AgentSpec } from '@slipway/contracts';
import { AWS, AZURE, type Cloud, GOOGLE_CLOUD } from '../shared/clouds';
import { ANTHROPIC, ANTHROPIC_TOKEN, gatewayUrl, GEMINI, OPENAI, type Vendor } from '../shared/gateway';
import { findKey, withEndpointKey } from '../shared/keys';

export interface Provider {
  keys: readonly string[];
  /** With no configuration, the first provider that has a default model, and whose key is set, is chosen. */
  defaultModel?: string;
  /** Set if a variable can name a gateway in its place. */
  vendor?: Vendor;
  /** A variable that holds a key only for such a gateway, and comes before `keys` there. */
  gatewayToken?: string;
  cloud?: Cloud;
}

/** The providers, under the names that Pi gives them. Any other gets its variables through `pass_env`. */
export const PROVIDERS = new Map<string, Provider>([
  [
    'anthropic',
    { keys: ['ANTHROPIC_API_KEY'], defaultModel: 'claude-opus-5-5', vendor: ANTHROPIC, gatewayToken: ANTHROPIC_TOKEN },
  ],
  ['openai', { keys: ['OPENAI_API_KEY'], defaultModel: 'gpt-6.2-sol', vendor: OPENAI }],
  ['google', { keys: ['GEMINI_API_KEY'], defaultModel: 'gemini-4-argon', vendor: GEMINI }],
  ['openrouter', { keys: ['OPENROUTER_API_KEY'], defaultModel: 'moonshotai/kimi-k2.7-code' }],
  ['xai', { keys: ['XAI_API_KEY'], defaultModel: 'grok-4.7' }],
  ['deepseek', { keys: ['DEEPSEEK_API_KEY'], defaultModel: 'deepseek-v4-pro' }],
  ['mistral', { keys: ['MISTRAL_API_KEY'], defaultModel: 'mistral-medium-latest' }],
  ['moonshotai', { keys: ['MOONSHOT_API_KEY'], defaultModel: 'kimi-k2.7-code' }],
  ['zai', { keys: ['ZAI_API_KEY'], defaultModel: 'glm-5.3' }],
  ['groq', { keys: ['GROQ_API_KEY'], defaultModel: 'openai/gpt-oss-120b' }],
  ['cerebras', { keys: ['CEREBRAS_API_KEY'], defaultModel: 'gpt-oss-120b' }],
  ['amazon-bedrock', { keys: ['AWS_BEARER_TOKEN_BEDROCK'], cloud: AWS }],
  ['azure', { keys: ['AZURE_OPENAI_API_KEY'], cloud: AZURE }],
  ['baseten', { keys: ['BASETEN_API_KEY'] }],
  ['fireworks', { keys: ['FIREWORKS_API_KEY'] }],
  ['github-copilot', { keys: ['COPILOT_GITHUB_TOKEN'] }],
  ['google-vertex', { keys: ['GOOGLE_CLOUD_API_KEY'], cloud: GOOGLE_CLOUD }],
  ['huggingface', { keys: ['HF_TOKEN'] }],
  ['kimi-coding', { keys: ['KIMI_API_KEY'] }],
  ['minimax', { keys: ['MINIMAX_API_KEY'] }],
  ['nvidia', { keys: ['NVIDIA_API_KEY'] }],
  ['opencode', { keys: ['OPENCODE_API_KEY'] }],
  ['together', { keys: ['TOGETHER_API_KEY'] }],
  ['vercel-ai-gateway', { keys: ['AI_GATEWAY_API_KEY'] }],
]);

/** `openrouter/moonshotai/kimi` is the model `moonshotai/kimi` of the provider `openrouter`. */
export function splitModel(model: string): { provider: string | null; id: string } {
  const slash = model.indexOf('/');
  return { provider: slash < 0 ? null : model.slice(0, slash).toLowerCase(), id: model.slice(slash + 1) };
}

export function detectProvider(env: NodeJS.ProcessEnv): { name: string; defaultModel: string } | null {
  for (const [name, { keys, defaultModel, vendor, gatewayToken }] of PROVIDERS) {
    const tokens = vendor && gatewayToken && gatewayUrl(vendor, env) ? [gatewayToken] : [];
    if (defaultModel !== undefined && findKey([...keys, ...tokens], env)) return { name, defaultModel };
  }
  return null;
}

function providerKeys({ model, base_url }: AgentSpec): readonly string[] {
  const { provider } = splitModel(model ?? '');
  if (provider !== null) return PROVIDERS.get(provider)?.keys ?? [];
  if (base_url !== undefined) return [];
  return [...PROVIDERS.values()].flatMap(({ keys, defaultModel }) => (defaultModel ? keys : []));
}

export function keyVariables(spec: AgentSpec): string[] {
  return withEndpointKey(spec, providerKeys(spec));
}
