import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import { findAccess as claudeAccess } from '../src/adapters/claude/access';
import { findAccess as piAccess } from '../src/adapters/pi/access';
import { writeFile } from './harness';

const TOKEN = { AWS_BEARER_TOKEN_BEDROCK: 'token' };
const KEYS = { AWS_ACCESS_KEY_ID: 'id', AWS_SECRET_ACCESS_KEY: 'secret', AWS_SESSION_TOKEN: 'session' };
const CONTAINER = { AWS_CONTAINER_CREDENTIALS_RELATIVE_URI: '/role' };
const PROFILE = { AWS_PROFILE: 'shop' };
const REGION = { AWS_REGION: 'eu-west-1' };

function shellWith(variables) {
  const HOME = tempDir('home');
  writeFile(join(HOME, '.aws/credentials'), '');
  writeFile(join(HOME, '.config/gcloud/application_default_credentials.json'), '{}');
  return { HOME, ...REGION, ...variables };
}

test.each([
  ['a bearer token', { ...TOKEN, ...KEYS, ...CONTAINER }, TOKEN],
  ['access keys', { ...KEYS, ...CONTAINER }, KEYS],
  ["a container's role", CONTAINER, CONTAINER],
])('with %s, Pi gets no other credential and no profile', (_, variables, expected) => {
  const access = piAccess({ use: 'pi', model: 'amazon-bedrock/x' }, shellWith({ ...PROFILE, ...variables }));

  expect([access.env, access.readable]).toEqual([{ ...REGION, ...expected }, []]);
});

test("a profile whose file is named may take a role with a container's credentials", () => {
  const variables = { ...PROFILE, ...CONTAINER, AWS_CONFIG_FILE: writeFile(join(tempDir('aws'), 'config'), '') };

  expect(piAccess({ use: 'pi', model: 'amazon-bedrock/x' }, shellWith(variables))).toMatchObject({
    env: variables,
    readable: [variables.AWS_CONFIG_FILE],
  });
});

test.each([
  ['BEDROCK', PROFILE, REGION],
  ['BEDROCK', KEYS, REGION],
  ['BEDROCK', { ...KEYS, ...TOKEN }, { ...REGION, ...TOKEN }],
  ['VERTEX', {}, {}],
])('Claude Code gets nothing to sign with when it skips that on %s, with %j', async (host, variables, expected) => {
  const switches = { [`CLAUDE_CODE_USE_${host}`]: '1', [`CLAUDE_CODE_SKIP_${host}_AUTH`]: '1' };

  const access = await claudeAccess({ use: 'claude' }, shellWith({ ...switches, ...variables }));

  expect([access.env, access.readable]).toEqual([{ ...switches, ...expected }, []]);
});
