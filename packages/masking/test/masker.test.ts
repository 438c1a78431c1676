import fc from 'fast-check';
import { createMasker } from '../src/masker';

const KEY = 'Zq8/vT+3mX"w7Lr2p9';
const SHA = '3f786850e387550fdab836ed7e6dc881de23001b';
const filler = (length) => 'aB3dE6gH9j'.repeat(20).slice(0, length);
const base64 = (text) => Buffer.from(text).toString('base64');

const masker = createMasker(
  {
    MODEL_API_KEY: KEY,
    DATABASE_URL: 'postgres://app:d4tabase-pw@127.0.0.1/app',
    AWS_SECRET_ACCESS_KEY: `/Q${filler(38)}`,
    SHORT_TOKEN: 'abc1',
    DB_PASSWORD: 'postgres',
    LOCAL_API_KEY: 'not-needed',
    GOOGLE_APPLICATION_CREDENTIALS: '/etc/cloud/account.json',
    SSH_AUTH_SOCK: 'agent-socket-1',
    GIT_AUTHOR_NAME: 'Release Robot',
    GIT_CONFIG_KEY_0: 'safe.directory',
    MAX_OUTPUT_TOKENS: '12800000',
    GIT_COMMIT: SHA,
  },
  ['an-extra-s3cret', ''],
);

test('knows the secrets, and nothing else', () => {
  expect(masker.secrets).toEqual([KEY, 'd4tabase-pw', `/Q${filler(38)}`, 'an-extra-s3cret']);
});

test.each([
  [`key=${KEY}.`, 'key=***.'],
  [`?k=${encodeURIComponent(KEY)}&`, '?k=***&'],
  [JSON.stringify({ KEY }), '{"KEY":"***"}'],
  [base64(KEY), '***'],
  ['the password is d4tabase-pw', 'the password is ***'],
  ['https://me:hunter@2@git.example/a.git', 'https://me:***@git.example/a.git'],
  [`https://${filler(40)}@git.example/a.git`, 'https://***@git.example/a.git'],
  [`https://${filler(40)}:x-oauth-basic@git.example`, 'https://***@git.example'],
  ['Authorization: Bearer abcdefghij', 'Authorization: Bearer ***'],
  ['{"authorization": "Basic dXNlcjpwYXNz"}', '{"authorization": "Basic ***"}'],
  [`sent bearer ${filler(24)} to it`, 'sent bearer *** to it'],
  [`PRIVATE-TOKEN: ${filler(12)}`, 'PRIVATE-TOKEN: ***'],
  ...['ghp_', 'github_pat_', 'glpat-', 'sk-', 'sk-ant-api03-', 'npm_', 'xoxb-'].map((prefix) => [
    `(${prefix}${filler(40)})`,
    '(***)',
  ]),
  [`"line\\nghp_${filler(36)}"`, '"line\\n***"'],
  [`AKIA${filler(16).toUpperCase()}`, '***'],
  [`eyJ${filler(20)}.eyJ${filler(30)}.${filler(30)}`, '***'],
  [
    `-----BEGIN ${'PRIVATE'} KEY-----\n${filler(64)}\n${filler(9)}=\n-----END`,
    `-----BEGIN ${'PRIVATE'} KEY-----***-----END`,
  ],
])('masks %j', (text, masked) => expect(masker.text(text)).toBe(masked));

test.each([
  `commit ${SHA}`,
  `https://git.example/a/commit/${SHA}`,
  'ssh://git@git.example:22/a.git and git@git.example:a.git',
  'http://127.0.0.1:4873/@scope/name',
  'http://127.0.0.1:4873?by=me@mail.example',
  'Bearer authentication is not-needed for postgres',
  'Authorization: Bearer ${token}',
  "{ 'x-api-key': process.env.MODEL_KEY }",
  `feat/task-${filler(40)} and risk-proj-management-for-all-teams`,
  'npm_config_update_notifier',
  'Release Robot read /etc/cloud/account.json',
  '123e4567-e89b-12d3-a456-426614174000',
])('leaves %j', (text) => expect(masker.text(text)).toBe(text));

test('a secret is masked inside base64 wherever it starts', () => {
  const property = fc.property(fc.string(), fc.string(), (before, after) => {
    const encoded = base64(before + KEY + after);
    expect(encoded.length - masker.text(encoded).length).toBeGreaterThanOrEqual(KEY.length);
  });
  fc.assert(property, { seed: 1 });
});

test('masks all through plain data, and changes none of it in place', () => {
  const at = new Date();
  const value = { list: [KEY, 1, null], inner: { [KEY]: true }, at };
  expect(masker.deep(value)).toEqual({ list: ['***', 1, null], inner: { '***': true }, at });
  expect(value.list[0]).toBe(KEY);
});

test.each(['a', '://', '://a:', 'bearer ', 'eyJ-', 'eyJaaaaaaaaa.x', ' ', '-----BEGIN '])(
  'gets through 2 MB of %j',
  (piece) => {
    const text = piece.repeat(2e6 / piece.length);
    expect(masker.text(text) === text).toBe(true);
  },
);
