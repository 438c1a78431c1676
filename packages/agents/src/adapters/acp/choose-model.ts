import { type ClientContext, RequestError } from '@agentclientprotocol/sdk';
import { type AgentSpec, clip, JobFailed, oneLine } from '@slipway/contracts';
import * as z from 'zod';
import { textOf } from './errors';

const Value = z.object({ value: z.string() }).transform(({ value }) => [value]);
const Group = z.object({ options: z.array(Value) }).transform(({ options }) => options.flat());
const ConfigOption = z.object({
  id: z.string(),
  category: z.string().nullish(),
  options: z
    .array(z.union([Value, Group]))
    .transform((values) => values.flat())
    .catch([]),
});
type ConfigOption = z.infer<typeof ConfigOption>;

const Models = z.object({ availableModels: z.array(z.object({ modelId: z.string() })) });

/** What a session lets its client choose. `models` is the protocol's earlier way, which Gemini CLI still uses. */
const Choices = z
  .object({ configOptions: z.array(ConfigOption).catch([]), models: Models.nullable().catch(null) })
  .catch({ configOptions: [], models: null });

export interface ModelChoice {
  agent: ClientContext;
  sessionId: string;
  /** The agent's answer to the request that opened the session. */
  opened: unknown;
  name: string;
  spec: AgentSpec;
  warn: (text: string) => void;
}

/** Sets `model` and `thinking`. Rejects with JobFailed rather than let another model than the configured one work. */
export async function chooseModel(choice: ModelChoice): Promise<void> {
  const { name, spec, warn } = choice;
  // The levels of thinking on offer may depend on the model.
  const options =
    spec.model === undefined ? Choices.parse(choice.opened).configOptions : await setModel(choice, spec.model);
  if (spec.thinking === undefined) return;
  const levels = options.find(({ category }) => category === 'thought_level');
  if (levels?.options.includes(spec.thinking)) await setOption(choice, levels.id, spec.thinking);
  else warn(`${name} does not offer "thinking: ${spec.thinking}" for its model, and thinks as it does by default.`);
}

async function setModel(choice: ModelChoice, model: string): Promise<ConfigOption[]> {
  const { agent, sessionId, name } = choice;
  const { configOptions, models } = Choices.parse(choice.opened);
  const option = configOptions.find(({ id, category }) => (category ?? id) === 'model');
  if (!option && !models) {
    const remedy = 'remove "model", and name the model in "command" or in a variable that "pass_env" lists';
    throw new JobFailed('needs_person', `The agent program ${name} offers no choice of model; ${remedy}.`);
  }
  try {
    if (option) return await setOption(choice, option.id, model);
    await agent.request('session/set_model', { sessionId, modelId: model });
    return configOptions;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    const offered = option?.options ?? models?.availableModels.map(({ modelId }) => modelId) ?? [];
    throw new JobFailed(
      'needs_person',
      `Unknown model for ${name}; correct "model" in the configuration, or list its provider's key in "pass_env". ` +
        `It said: ${clip(oneLine(textOf(error)), 200)}. It offers: ${clip(offered.join(', '), 600) || 'none'}`,
    );
  }
}

async function setOption({ agent, sessionId }: ModelChoice, configId: string, value: string): Promise<ConfigOption[]> {
  return Choices.parse(await agent.request('session/set_config_option', { sessionId, configId, value })).configOptions;
}
