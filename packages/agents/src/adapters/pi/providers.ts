import type { AgentSpec } from '@slipway/contracts';
import { withEndpointKey } from '../shared/keys';

interface Provider {
  keys: readonly string[];
  /** With no configuration, the first provider that has a default model, and whose key is set, is chosen. */
  defaultModel?: string;
}

/** The providers, under the names that Pi gives them. Any other gets its variables through `pass_env`. */
export const PROVIDERS = new Map<string, Provider>([
  ['anthropic', { keys: ['ANTHROPIC_API_KEY'], defaultModel: 'claude-opus-5-5' }],
  ['openai', { keys: ['OPENAI_API_KEY'], defaultModel: 'gpt-6.2-sol' }],
  ['google', { keys: ['GEMINI_API_KEY'], defaultModel: 'gemini-4-argon' }],
  ['openrouter', { keys: ['OPENROUTER_API_KEY'], defaultModel: 'moonshotai/kimi-k2.7-code' }],
  ['xai', { keys: ['XAI_API_KEY'], defaultModel: 'grok-4.7' }],
  ['deepseek', { keys: ['DEEPSEEK_API_KEY'], defaultModel: 'deepseek-v4-pro' }],
  ['mistral', { keys: ['MISTRAL_API_KEY'], defaultModel: 'mistral-medium-latest' }],
  ['moonshotai', { keys: ['MOONSHOT_API_KEY'], defaultModel: 'kimi-k2.7-code' }],
  ['zai', { keys: ['ZAI_API_KEY'], defaultModel: 'glm-5.3' }],
  ['groq', { keys: ['GROQ_API_KEY'], defaultModel: 'openai/gpt-oss-120b' }],
  ['cerebras', { keys: ['CEREBRAS_API_KEY'], defaultModel: 'gpt-oss-120b' }],
  ['amazon-bedrock', { keys: ['AWS_BEARER_TOKEN_BEDROCK'] }],
  ['azure', { keys: ['AZURE_OPENAI_API_KEY'] }],
  ['baseten', { keys: ['BASETEN_API_KEY'] }],
  ['fireworks', { keys: ['FIREWORKS_API_KEY'] }],
  ['github-copilot', { keys: ['COPILOT_GITHUB_TOKEN'] }],
  ['google-vertex', { keys: ['GOOGLE_CLOUD_API_KEY'] }],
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
  for (const [name, { keys, defaultModel }] of PROVIDERS) {
    if (defaultModel !== undefined && keys.some((key) => env[key]?.trim())) return { name, defaultModel };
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
