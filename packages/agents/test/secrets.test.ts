import { generateKeyPairSync } from 'node:crypto';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import { secretsOf } from '../src/adapters/shared/secrets';
import { writeFile } from './harness';

function secretsInFile(variable, text) {
  const path = writeFile(join(tempDir('cloud'), 'file'), text);
  return secretsOf({ env: { [variable]: path }, readable: [path] }, { env: {}, spec: {} });
}

const PEM = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
const ACCOUNT = JSON.stringify({ type: 'service_account', private_key: PEM }, null, 2);

test.each([
  ['decoded', PEM],
  ['as in the file', ACCOUNT],
  ["quoted in the program's output", JSON.stringify(ACCOUNT)],
])("the body of a service account's key is masked %s, and its first line is not", async (_, printed) => {
  const secrets = await secretsInFile('GOOGLE_APPLICATION_CREDENTIALS', ACCOUNT);

  const masked = secrets.reduce((text, secret) => text.replaceAll(secret, '***'), printed);

  expect(masked).toMatch(/-BEGIN PRIVATE KEY-+(\n|\\+n)\*\*\*(\n|\\+n)-+END/);
});

test.each(['AWS_WEB_IDENTITY_TOKEN_FILE', 'AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE'])(
  'all of the file in %s is a secret',
  async (variable) => {
    expect(await secretsInFile(variable, 'header.claims.Signature==\n')).toEqual(['header.claims.Signature==']);
  },
);
