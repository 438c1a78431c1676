import { join } from 'node:path';
import { tempDir, useCleanup } from '@slipway/testkit';
import { keyRemedy } from '../src/adapters';
import { findAccess as claudeAccess } from '../src/adapters/claude/access';
import { findAccess as codexAccess } from '../src/adapters/codex/access';
import { findAccess as piAccess } from '../src/adapters/pi/access';
import { withGeminiVersion } from '../src/adapters/shared/gateway';
import { secretsOf } from '../src/adapters/shared/secrets';
import { checkAgentSetup, detectAgent, routeVariables } from '../src/index';
import { jobFailureFor } from '../src/model-errors';
import { writeFile } from './harness';

const GATEWAY = 'https://gateway.invalid';
const CLAUDE = { use: 'claude' };
const CLAUDE_LOGIN = { '.claude/.credentials.json': '{"claudeAiOauth": {"accessToken": "token"}}' };

const defer = useCleanup(afterEach);

/** A user with Claude Code on PATH, and these files in HOME. */
function userWith(variables, files = {}) {
  const env = { HOME: tempDir('home'), PATH: tempDir('bin'), ...variables };
  writeFile(join(env.PATH, 'claude'), '');
  for (const [path, text] of Object.entries(files)) writeFile(join(env.HOME, path), text);
  return env;
}

test.each([
  [{ ANTHROPIC_BASE_URL: GATEWAY, ANTHROPIC_AUTH_TOKEN: 'token' }, 'pi'],
  [{ ANTHROPIC_AUTH_TOKEN: 'token' }, undefined],
  [{ ANTHROPIC_BASE_URL: GATEWAY }, undefined],
  [{ CLAUDE_CODE_USE_BEDROCK: '1' }, 'claude'],
  [{ CLAUDE_CODE_USE_VERTEX: 'true' }, 'claude'],
  [{ CLAUDE_CODE_USE_BEDROCK: '0' }, undefined],
])('with %j the agent that is found is %s', async (variables, use) => {
  expect((await detectAgent(userWith(variables)))?.use).toBe(use);
});

describe('with a base_url', () => {
  const spec = { ...CLAUDE, base_url: `${GATEWAY}/own/v1` };

  test.each([
    ['no gateway', {}, 'key'],
    ["the vendor's own address", { ANTHROPIC_BASE_URL: 'https://api.anthropic.com/' }, 'key'],
    ['the same server', { ANTHROPIC_BASE_URL: `${GATEWAY}/other` }, 'key'],
    ['another port', { ANTHROPIC_BASE_URL: `${GATEWAY}:8443` }, 'none'],
    [
      'another server, and a key for base_url',
      { ANTHROPIC_BASE_URL: 'http://b.invalid', SLIPWAY_MODEL_KEY: 'own' },
      'own',
    ],
  ])('and %s in the shell, the key is right', async (_, variables, key) => {
    const { env } = await claudeAccess(spec, { ANTHROPIC_API_KEY: 'key', ...variables });

    expect(env).toEqual({ ANTHROPIC_BASE_URL: `${GATEWAY}/own`, ANTHROPIC_API_KEY: key });
  });

  test("the user's login does not stand in for a key that is withheld", async () => {
    const other = { ANTHROPIC_BASE_URL: 'http://b.invalid', OPENAI_BASE_URL: 'http://b.invalid' };
    const env = userWith(other, { ...CLAUDE_LOGIN, '.codex/auth.json': '{"OPENAI_API_KEY": "key"}' });

    expect((await claudeAccess(spec, env)).login).toBeNull();
    expect((await codexAccess({ ...spec, use: 'codex' }, env)).login).toBeNull();
  });
});

test('a gateway with no usable address needs a person, so that its key goes nowhere else', async () => {
  const env = { ANTHROPIC_BASE_URL: 'gateway.invalid:4000', ANTHROPIC_API_KEY: 'key' };

  await expect(claudeAccess(CLAUDE, env)).rejects.toMatchObject({
    failure: 'needs_person',
    message: expect.stringContaining('ANTHROPIC_BASE_URL is not'),
  });
});

test("Pi does not send a gateway's token to the vendor", () => {
  expect(piAccess({ use: 'pi', model: 'anthropic/x' }, { ANTHROPIC_AUTH_TOKEN: 'token' }).env).toEqual({});
});

test.each([
  ['for the cloud', { ANTHROPIC_BEDROCK_BASE_URL: GATEWAY }, 'token'],
  ['for another server', { ANTHROPIC_BEDROCK_BASE_URL: GATEWAY, ANTHROPIC_BASE_URL: 'http://b.invalid' }, undefined],
  ['with no gateway', {}, undefined],
])('on Bedrock, a bearer token %s goes only where it belongs', async (_, variables, token) => {
  const env = { CLAUDE_CODE_USE_BEDROCK: '1', ANTHROPIC_AUTH_TOKEN: 'token', ...variables };

  expect((await claudeAccess(CLAUDE, env)).env.ANTHROPIC_AUTH_TOKEN).toBe(token);
});

test("an agent sees a cloud's default files only if it uses that cloud and has no other credential", async () => {
  const google = '.config/gcloud/application_default_credentials.json';
  const env = userWith({ GOOGLE_CLOUD_PROJECT: 'shop' }, { '.aws/credentials': '', [google]: '{}' });
  const bedrock = { ...env, CLAUDE_CODE_USE_BEDROCK: '1' };

  expect((await claudeAccess(CLAUDE, env)).readable).toEqual([]);
  expect((await claudeAccess(CLAUDE, bedrock)).readable).toEqual([join(env.HOME, '.aws/credentials')]);
  expect((await claudeAccess(CLAUDE, { ...bedrock, AWS_ACCESS_KEY_ID: 'id' })).readable).toEqual([]);
  expect(piAccess({ use: 'pi', model: 'google-vertex/x' }, env)).toMatchObject({
    env: { GOOGLE_CLOUD_PROJECT: 'shop', GOOGLE_APPLICATION_CREDENTIALS: join(env.HOME, google) },
    readable: [join(env.HOME, google)],
  });
});

test("the secrets to mask are those of the variables, the headers and the cloud's files", async () => {
  const env = userWith(
    {
      CLAUDE_CODE_USE_BEDROCK: '1',
      AWS_REGION: 'eu-west-1',
      ANTHROPIC_CUSTOM_HEADERS: 'X-Team: the-shop-team\nProxy-Authorization: Bearer secret-of-header',
      MY_TOKEN: 'secret-of-variable',
      MY_KEY: 'not-needed',
    },
    { '.aws/credentials': '[default]\nregion = eu-west-1\naws_secret_access_key = secret/of+file\n' },
  );

  const secrets = await secretsOf(await claudeAccess(CLAUDE, env), { env, spec: { pass_env: ['MY_TOKEN', 'MY_KEY'] } });

  expect(secrets).toEqual(['secret-of-variable', 'secret-of-header', 'secret/of+file']);
});

test("a cloud's variables matter only to an agent that uses the cloud", () => {
  expect(routeVariables({ use: 'acp' }, {})).toContain('GOOGLE_GEMINI_BASE_URL');
  expect(routeVariables(CLAUDE, {})).not.toContain('AWS_SESSION_TOKEN');
  expect(routeVariables(CLAUDE, { CLAUDE_CODE_USE_BEDROCK: '1' })).toContain('AWS_SESSION_TOKEN');
  expect(routeVariables({ use: 'pi', model: 'amazon-bedrock/x' }, {})).toContain('AWS_SESSION_TOKEN');
});

test('on macOS, a user with no key is pointed to claude setup-token', async () => {
  const platform = Object.getOwnPropertyDescriptor(process, 'platform');
  Object.defineProperty(process, 'platform', { value: 'darwin' });
  defer(() => Object.defineProperty(process, 'platform', platform));
  const check = (variables) => checkAgentSetup(CLAUDE, userWith(variables), () => {});

  expect(keyRemedy(CLAUDE)).toMatch(/claude setup-token.*CLAUDE_CODE_OAUTH_TOKEN/);
  await expect(check({})).rejects.toThrow(/Keychain.*claude setup-token/);
  await expect(check({ CLAUDE_CODE_OAUTH_TOKEN: 'token' })).resolves.toBeUndefined();
});

test.each([
  ['a sign-in', {}, {}, [undefined, undefined, true]],
  ['a sign-in, and no usable address', {}, { OPENAI_BASE_URL: 'localhost' }, [undefined, undefined, true]],
  ['its own key', {}, { CODEX_API_KEY: 'own' }, [undefined, 'own', false]],
  ['both keys', {}, { CODEX_API_KEY: 'own', OPENAI_API_KEY: 'other' }, [GATEWAY, 'other', false]],
  ['no credential', {}, { CODEX_HOME: '/nowhere' }, [GATEWAY, undefined, false]],
  [
    'both keys and a base_url',
    { base_url: 'http://b.invalid' },
    { CODEX_API_KEY: 'own', OPENAI_API_KEY: 'other' },
    ['http://b.invalid', 'own', false],
  ],
])('beside OPENAI_BASE_URL, Codex with %s sends each credential where it belongs', async (_, spec, keys, expected) => {
  const shell = userWith({ OPENAI_BASE_URL: GATEWAY, ...keys }, { '.codex/auth.json': '{"OPENAI_API_KEY": "key"}' });

  const { url, env, login } = await codexAccess({ use: 'codex', ...spec }, shell);

  expect([url, env.CODEX_API_KEY, login !== null]).toEqual(expected);
});

test.each([
  [{ OPENAI_BASE_URL: GATEWAY }, expect.stringMatching(/^Codex calls OpenAI, and not the server in OPENAI_BASE_URL/)],
  [{ OPENAI_BASE_URL: GATEWAY, OPENAI_API_KEY: 'other' }, null],
  [{}, null],
])('Codex with its own key and %j warns only if it passes a gateway by', async (variables, warning) => {
  const shell = userWith({ CODEX_API_KEY: 'own', ...variables });

  expect(await codexAccess({ use: 'codex' }, shell)).toMatchObject({ warning });
});

test.each([
  ['https://g.invalid', 'https://g.invalid/v1beta'],
  ['https://g.invalid/v1/', 'https://g.invalid/v1'],
  ['https://g.invalid/v1beta', 'https://g.invalid/v1beta'],
])('a gateway for Gemini at %s is called at %s', (given, called) => {
  expect(withGeminiVersion(given)).toBe(called);
});

test.each([
  [{ ...CLAUDE, base_url: 'http://b.invalid' }, {}, /^put a valid key in SLIPWAY_MODEL_KEY, since.*_BASE_URL$/],
  [{ use: 'codex', base_url: 'http://b.invalid' }, {}, /^put a valid key in SLIPWAY_MODEL_KEY, since.*_BASE_URL$/],
  [{ use: 'pi' }, { ANTHROPIC_AUTH_TOKEN: 'token', ANTHROPIC_API_KEY: 'key' }, /_BASE_URL in ANTHROPIC_AUTH_TOKEN$/],
  [{ use: 'codex' }, { CODEX_API_KEY: 'own', OPENAI_API_KEY: 'key' }, /OPENAI_BASE_URL in OPENAI_API_KEY$/],
  [{ use: 'codex' }, {}, /OPENAI_BASE_URL put its key in OPENAI_API_KEY, or for OpenAI itself .*codex login$/],
  [{ use: 'pi', model: 'amazon-bedrock/x' }, { AWS_ACCESS_KEY_ID: 'id' }, /^renew your credentials for amazon-bedrock/],
  [{ use: 'pi', model: 'amazon-bedrock/x' }, { AWS_BEARER_TOKEN_BEDROCK: 'key' }, /^put a valid key in AWS_BEARER/],
  [CLAUDE, { CLAUDE_CODE_USE_BEDROCK: '1' }, /^renew your credentials.*CLAUDE_CODE_USE_BEDROCK/],
])('beside a gateway, the remedy for %j with %j is a step that works', (spec, variables, remedy) => {
  const env = { ANTHROPIC_BASE_URL: GATEWAY, OPENAI_BASE_URL: GATEWAY, ...variables };

  expect(jobFailureFor({ type: 'key_refused', message: '' }, spec, env).message.split(/; |\. It said/)[1]).toMatch(
    remedy,
  );
});

test("Pi does not send the headers of a cloud's gateway to the vendor", () => {
  const cloud = { CLAUDE_CODE_USE_BEDROCK: '1', ANTHROPIC_BEDROCK_BASE_URL: GATEWAY };
  const shell = { ...cloud, ANTHROPIC_CUSTOM_HEADERS: 'x-gateway-key: secret', ANTHROPIC_API_KEY: 'key' };

  const { env, providers } = piAccess({ use: 'pi' }, shell);

  expect([env, providers]).toEqual([{ ANTHROPIC_API_KEY: 'key' }, {}]);
});
