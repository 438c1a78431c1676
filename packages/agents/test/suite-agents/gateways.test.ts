import { join } from 'node:path';
import { useCleanup } from '@slipway/testkit';
import { writeFile } from '../harness';
import { startNetwork } from './network';
import { inOrder, makeAgentUser, openSession } from './session';

const ANTHROPIC = { variable: 'ANTHROPIC_BASE_URL', key: 'ANTHROPIC_API_KEY', suffix: '' };
const OPENAI = { variable: 'OPENAI_BASE_URL', key: 'OPENAI_API_KEY', suffix: '/v1' };
const AGENTS = [
  { use: 'pi', model: 'anthropic/claude-opus-5-5', route: 'messages', ...ANTHROPIC },
  { use: 'pi', model: 'openai/gpt-6.2-sol', route: 'responses', ...OPENAI },
  { use: 'pi', model: 'openai/in-house', route: 'chat/completions', ...OPENAI },
  { use: 'claude', model: 'claude-opus-5-5', route: 'messages', ...ANTHROPIC },
  { use: 'codex', model: 'scripted', route: 'responses', ...OPENAI },
];
const ANSWERED = { type: 'answered', text: 'Done.' };

const defer = useCleanup(afterEach);
beforeAll(() => makeAgentUser(), 600_000);

let network;
beforeEach(async () => {
  // Bedrock, Vertex and Gemini have protocols of their own, so their requests are only recorded.
  const intercept = ({ path }) => (path.includes('/cloud/') ? { status: 400, json: { message: 'Recorded' } } : null);
  network = await startNetwork(inOrder(), { intercept });
  defer(network.stop);
});

async function open(spec, variables, files = {}) {
  const env = await makeAgentUser({ ...network.variables, ...variables });
  for (const [path, text] of Object.entries(files)) writeFile(join(env.HOME, path), text);
  return openSession({ env, spec });
}

const sentHeaders = () => JSON.stringify(network.requests.map(({ headers }) => headers));

describe.each(AGENTS)('$use with $model', ({ use, model, route, variable, key, suffix }) => {
  test(`sends the key and the prompt to ${variable}, and nothing to the vendor`, async () => {
    const variables = { [variable]: `${network.url}/gateway${suffix}`, [key]: 'key-of-the-gateway' };
    const { send, sandbox } = await open({ use, model }, variables);

    expect(await send()).toEqual(ANSWERED);

    expect(network.modelRequests().map(({ path }) => path.split('?')[0])).toEqual([`/gateway/v1/${route}`]);
    expect(sentHeaders()).toContain('key-of-the-gateway');
    expect(network.tunnels).toEqual([]);
    const { stdout } = await sandbox.run({ command: ['env'], timeoutMs: 60_000 });
    expect(stdout.match(/^(PATH=|.*gateway.*)/gm)).toEqual(['PATH=']);
  });

  test("prefers base_url, which gets nothing that is the other gateway's", async () => {
    const { send } = await open(
      { use, model, base_url: `${network.url}/own/v1` },
      {
        [variable]: `https://gateway.invalid${suffix}`,
        [key]: 'key-of-the-gateway',
        ANTHROPIC_AUTH_TOKEN: 'token-of-the-gateway',
        ANTHROPIC_CUSTOM_HEADERS: 'X-Team-Key: header-of-the-gateway',
        CLAUDE_CODE_USE_BEDROCK: '1',
        CLAUDE_CODE_SKIP_BEDROCK_AUTH: '1',
      },
    );

    expect(await send()).toEqual(ANSWERED);

    expect(network.modelRequests().map(({ path }) => path)).toEqual([expect.stringMatching(/^\/own\/v1\//)]);
    expect(sentHeaders()).not.toContain('of-the-gateway');
    expect(network.tunnels).toEqual([]);
  });
});

test.each(AGENTS.filter(({ variable }) => variable === ANTHROPIC.variable))(
  "$use sends a gateway its bearer token and headers, and not the vendor's key",
  async ({ use, model }) => {
    const { send } = await open(
      { use, model },
      {
        ANTHROPIC_BASE_URL: network.url,
        ANTHROPIC_API_KEY: 'key-of-the-vendor',
        ANTHROPIC_AUTH_TOKEN: 'token-of-the-gateway',
        ANTHROPIC_CUSTOM_HEADERS: 'X-Team: !shop $HOME\nX-Route: a:b',
      },
    );

    expect(await send()).toEqual(ANSWERED);

    const expected = { authorization: 'Bearer token-of-the-gateway', 'x-team': '!shop $HOME', 'x-route': 'a:b' };
    expect(network.modelRequests()[0].headers).toMatchObject(expected);
    expect(sentHeaders()).not.toContain('key-of-the-vendor');
  },
);

test.each([
  ['sign-in', {}, { '.codex/auth.json': JSON.stringify({ OPENAI_API_KEY: 'key-of-the-vendor' }) }],
  ['own key', { CODEX_API_KEY: 'key-of-the-vendor' }, {}],
])("Codex's %s goes to OpenAI, and nothing to an OPENAI_BASE_URL of another program's", async (_, key, files) => {
  const variables = { ...key, OPENAI_BASE_URL: `${network.url}/v1` };
  const { send } = await open({ use: 'codex', model: 'scripted' }, variables, files);

  expect(await send()).toEqual(ANSWERED);

  expect(network.requests.filter(({ host }) => network.url.includes(host))).toEqual([]);
  expect(network.modelRequests()).toMatchObject([
    { host: 'api.openai.com', headers: { authorization: 'Bearer key-of-the-vendor' } },
  ]);
});

test('Pi asks Gemini at GOOGLE_GEMINI_BASE_URL', async () => {
  const variables = { GOOGLE_GEMINI_BASE_URL: `${network.url}/cloud`, GEMINI_API_KEY: 'key-of-the-gateway' };

  await (await open({ use: 'pi' }, variables)).send();

  expect(network.requests[0]).toMatchObject({
    path: expect.stringMatching(/^\/cloud\/v1beta\/models\//),
    headers: { 'x-goog-api-key': 'key-of-the-gateway' },
  });
  expect(network.tunnels).toEqual([]);
});

describe('clouds', () => {
  const AWS = { AWS_REGION: 'eu-west-1', AWS_EC2_METADATA_DISABLED: 'true', ANTHROPIC_API_KEY: 'key-of-the-vendor' };
  const KEYS = { AWS_ACCESS_KEY_ID: 'SHOP', AWS_SECRET_ACCESS_KEY: 'secret-of-the-shop' };
  const PROFILE = { '.aws/credentials': '[shop]\naws_access_key_id = SHOP\naws_secret_access_key = secret\n' };
  const BEDROCK_MODEL = 'eu.anthropic.claude-opus-5-5';
  const toCloud = () => network.requests.find(({ path, body }) => path.includes('/cloud/') && body.includes('Begin.'));

  describe.each([
    ['keys', KEYS],
    ['a profile', { AWS_PROFILE: 'shop' }],
    ['keys exported from a profile', { ...KEYS, AWS_PROFILE: 'other' }],
  ])('with %s', (_, credentials) => {
    test.each([
      [{ use: 'claude' }, 'ANTHROPIC_BEDROCK_BASE_URL'],
      [{ use: 'pi', model: `amazon-bedrock/${BEDROCK_MODEL}` }, 'AWS_ENDPOINT_URL_BEDROCK_RUNTIME'],
    ])('%j signs its request to Bedrock', async (spec, urlVariable) => {
      const settings = { CLAUDE_CODE_USE_BEDROCK: '1', ANTHROPIC_MODEL: BEDROCK_MODEL, AWS_BEDROCK_FORCE_HTTP1: '1' };
      const variables = { ...AWS, ...credentials, ...settings, [urlVariable]: `${network.url}/cloud` };
      const { send, sandbox } = await open(spec, variables, PROFILE);

      await send();

      expect(toCloud().path).toContain(`/model/${BEDROCK_MODEL}/`);
      expect(toCloud().headers.authorization).toMatch(/Credential=SHOP\/\d+\/eu-west-1\/bedrock/);
      expect(sentHeaders()).not.toContain('key-of-the-vendor');
      expect(sandbox.variableNames.filter((name) => name in variables)).toEqual([]);
    });
  });

  test('Claude Code asks Vertex, in the project and region of the shell', async () => {
    const { send } = await open(
      { use: 'claude', model: 'claude-opus-5-5' },
      {
        CLAUDE_CODE_USE_VERTEX: '1',
        CLAUDE_CODE_SKIP_VERTEX_AUTH: '1',
        ANTHROPIC_VERTEX_BASE_URL: `${network.url}/cloud`,
        ANTHROPIC_VERTEX_PROJECT_ID: 'shop',
        CLOUD_ML_REGION: 'europe-west1',
        ANTHROPIC_API_KEY: 'key-of-the-vendor',
      },
    );

    await send();

    expect(toCloud().path).toContain('/projects/shop/locations/europe-west1/');
    expect(sentHeaders()).not.toContain('key-of-the-vendor');
  });
});
