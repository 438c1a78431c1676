import { useCleanup } from '@slipway/testkit';
import { startNetwork } from './network';
import { HEADING, inOrder, makeAgentUser, openSession } from './session';

const PI = { use: 'pi', model: 'deepseek/deepseek-v4-pro' };
const CLAUDE = { use: 'claude', model: 'claude-opus-5-5' };
const CODEX = { use: 'codex', model: 'scripted' };

const defer = useCleanup(afterEach);
beforeAll(() => makeAgentUser(), 600_000);

async function open(network, agent, options = {}) {
  const spec = { ...agent, base_url: `${network.url}/v1` };
  return openSession({ env: await makeAgentUser(network.variables), spec, ...options });
}

async function serve(script, options) {
  const network = await startNetwork(script, options);
  defer(network.stop);
  return network;
}

describe.each([
  { ...PI, priced: true, usage: '"prompt_tokens":1000,"prompt_tokens_details":{"cached_tokens":800}' },
  { ...CLAUDE, priced: true, usage: '"input_tokens":200,"cache_read_input_tokens":800' },
  { ...CODEX, priced: false, usage: '"input_tokens":1000,"input_tokens_details":{"cached_tokens":800}' },
])('$use', ({ priced, usage, ...agent }) => {
  const rewrite = (text) => text.replace(/"(prompt|input)_tokens":1000/g, usage);

  test('reports cached tokens, once each and at their price', async () => {
    const cold = await open(await serve(inOrder()), agent);
    const warm = await open(await serve(inOrder(), { rewrite }), agent);

    for (const { send } of [cold, warm, warm]) await send();

    expect(cold.usages).toStrictEqual([{ tokens: 1100, usd: expect.any(Number) }]);
    expect(warm.usages).toEqual(Array(2).fill({ tokens: 1100, cached_tokens: 800, usd: expect.any(Number) }));
    const { usd } = warm.usages[1];
    expect(usd > 0 && usd < 0.6 * cold.spent('usd')).toBe(priced);
  });

  test('reports the cached tokens of a turn that fails', async () => {
    const { send, spent } = await open(
      await serve(inOrder({ shell: 'true' }, ...Array(3).fill({ error: { status: 401 } })), { rewrite }),
      agent,
    );

    expect(await send()).toMatchObject({ type: 'model_error' });

    expect([spent('tokens'), spent('cached_tokens')]).toEqual([1100, 800]);
  });
});

/** What a provider's cache compares, in its order. The ids of messages are not shown to the model. */
function cachedText({ body }) {
  const { tools, system, instructions, messages, input } = JSON.parse(body);
  return JSON.stringify([tools, system, instructions, messages, input], (key, value) => (key === 'id' ? 0 : value));
}

test.each([
  [PI, 'required'],
  [CLAUDE, 'required'],
  [CODEX, 'required'],
  [CODEX, 'off'],
])('%j puts nothing of one job before the prompt, with the sandbox %s', async (agent, sandbox) => {
  const network = await serve(inOrder());

  for (const lens of ['spec', 'security']) {
    const { send } = await open(network, agent, { writes: false, sandbox, files: { [lens]: '' } });
    await send(`The diff. LENS ${lens}`);
  }

  const [first, second] = network.modelRequests().map((request) => cachedText(request).split('LENS')[0]);
  expect(first).toContain(HEADING);
  expect(first).toBe(second);
});

test('Pi gives OpenAI one cache key for the jobs that have one system prompt', async () => {
  const network = await serve(inOrder());
  const spec = { use: 'pi', model: 'openai/gpt-6.2-sol' };

  for (const system of ['You review.', 'You review.', 'You code.']) {
    const env = await makeAgentUser({ ...network.variables, OPENAI_API_KEY: 'key' });
    await (await openSession({ env, spec, system })).send();
  }

  const [first, second, other] = network.modelRequests().map(({ body }) => JSON.parse(body).prompt_cache_key);
  expect(first).toBe(second);
  expect(first).not.toBe(other);
});
