import type { AgentSpec } from '@slipway/contracts';

/** The key for an agent's `base_url`. */
export const ENDPOINT_KEY = 'SLIPWAY_MODEL_KEY';

interface Provider {
  keys: readonly string[];
  /** With no configuration, the first provider that has both a key and this is chosen. */
  defaultModel?: string;
}

/** By Pi's names. Any other provider gets its variables through `pass_env`. */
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

function providerKeys({ use, model, base_url }: AgentSpec): readonly string[] {
  if (use === 'claude') return ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN'];
  if (use === 'codex') return ['CODEX_API_KEY', 'OPENAI_API_KEY'];
  const { provider } = splitModel(model ?? '');
  if (provider !== null) return PROVIDERS.get(provider)?.keys ?? [];
  return base_url === undefined
    ? [...PROVIDERS.values()].flatMap(({ keys, defaultModel }) => (defaultModel ? keys : []))
    : [];
}

/** Where the agent's key may be, in the order tried. */
function keyVariables(spec: AgentSpec): string[] {
  if (spec.use === 'command') return [];
  return [...(spec.base_url === undefined ? [] : [ENDPOINT_KEY]), ...providerKeys(spec)];
}

/** The names of the variables that this agent may be given. Of its provider's keys it gets the first that is set. */
export function agentVariables(spec: AgentSpec): string[] {
  return [...new Set([...keyVariables(spec), ...(spec.pass_env ?? [])])];
}

export function findKey(spec: AgentSpec, env: NodeJS.ProcessEnv): { name: string; value: string } | null {
  return (
    keyVariables(spec)
      .map((name) => ({ name, value: env[name]?.trim() ?? '' }))
      .find(({ value }) => value !== '') ?? null
  );
}

export function keyRemedy(spec: AgentSpec): string {
  const names = keyVariables(spec).slice(0, 2).join(' or ') || 'a variable that "pass_env" lists';
  const signIn = { claude: ', or sign in to Claude Code again', codex: ', or run codex login', pi: '', command: '' };
  return `put a valid key in ${names}${signIn[spec.use]}`;
}
