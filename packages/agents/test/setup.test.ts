import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import { keyRemedy, programsWithSignIn } from '../src/adapters';
import { CODEX_LOGIN } from '../src/adapters/codex/login';
import { listedModel } from '../src/adapters/pi/installation';
import { agentVariables, detectAgent } from '../src/index';
import { PROVIDERS } from '../src/adapters/pi/providers';
import { withLogin } from '../src/adapters/shared/login';
import { writeFile } from './harness';

const login = (token, account = 'mine') =>
  JSON.stringify({ tokens: { access_token: token, refresh_token: token, account_id: account } });

test.each([...PROVIDERS].filter(([, { defaultModel }]) => defaultModel))(
  'a key for %s selects a model that Pi lists',
  async (name, { keys, defaultModel }) => {
    expect(await detectAgent({ ANTHROPIC_API_KEY: ' ', [keys[0]]: 'key' })).toEqual({
      use: 'pi',
      model: `${name}/${defaultModel}`,
    });
    expect(listedModel(name, defaultModel)).not.toBeNull();
  },
);

test('with no key, a program is chosen only if it is both installed and signed in', async () => {
  const env = { HOME: tempDir('home'), PATH: tempDir('bin') };
  writeFile(join(env.PATH, 'claude'), '');
  writeFile(join(env.HOME, '.codex/auth.json'), login('token'));
  expect(await detectAgent(env)).toBeNull();

  writeFile(join(env.PATH, 'codex'), '');
  expect(await detectAgent(env)).toEqual({ use: 'codex' });

  writeFile(join(env.HOME, '.claude/.credentials.json'), '{"claudeAiOauth": {"accessToken": "token"}}');
  expect(await detectAgent(env)).toEqual({ use: 'claude' });
  expect(await detectAgent({})).toBeNull();
});

test.each([
  [{ use: 'pi', model: 'openrouter/anthropic/claude' }, ['OPENROUTER_API_KEY']],
  [{ use: 'pi', model: 'openai/x', base_url: 'http://localhost' }, ['SLIPWAY_MODEL_KEY', 'OPENAI_API_KEY']],
  [{ use: 'pi', model: 'x', base_url: 'http://localhost' }, ['SLIPWAY_MODEL_KEY']],
  [{ use: 'command', pass_env: ['MY_KEY'] }, ['MY_KEY']],
])('%j is given %j', (spec, names) => {
  expect(agentVariables(spec)).toEqual(names);
});

test.each([
  [{ use: 'pi', model: 'xai/x' }, 'XAI_API_KEY'],
  [{ use: 'claude' }, 'ANTHROPIC_API_KEY or ANTHROPIC_AUTH_TOKEN, or sign in to Claude Code again'],
  [{ use: 'codex', base_url: 'http://localhost' }, 'SLIPWAY_MODEL_KEY or CODEX_API_KEY, or run codex login'],
  [{ use: 'command', base_url: 'http://localhost' }, 'a variable that "pass_env" lists'],
])('a refused key of %j is to be replaced in %s', (spec, remedy) => {
  expect(keyRemedy(spec)).toBe(`put a valid key in ${remedy}`);
});

test('the programs that a user can sign in to are named in the order of detection', () => {
  expect(programsWithSignIn()).toMatch(/^Claude Code(,| or) Codex/);
});

test.each([
  ['refreshed', (copy) => writeFileSync(copy, login('new')), login('new')],
  ['spoiled', (copy) => writeFileSync(copy, '{'), login('old')],
  ["swapped for another account's", (copy) => writeFileSync(copy, login('new', 'theirs')), login('old')],
  [
    'made a link',
    (copy) => (rmSync(copy), symlinkSync(writeFile(join(tempDir('other'), 'auth.json'), login('new')), copy)),
    login('old'),
  ],
  [
    'outdated by the user',
    (copy, path) => (writeFileSync(copy, login('new')), writeFileSync(path, login('newer'))),
    login('newer'),
  ],
])("the user's login is right after its copy was %s", async (_, change, expected) => {
  const path = writeFile(join(tempDir('home'), 'auth.json'), login('old'));
  const dir = tempDir('session');

  await withLogin({ format: CODEX_LOGIN, path }, dir, async () => change(join(dir, 'auth.json'), path));

  expect(readFileSync(path, 'utf8')).toBe(expected);
  expect(readdirSync(dir)).toEqual([]);
});
