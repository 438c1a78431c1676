import { execFileSync } from 'node:child_process';
import { createHash, generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DsseEnvelope } from '@slipway/contracts';
import { tempDir } from '@slipway/testkit';
import { claimsAbout, envelopesIn, generateKeyPair, readPublicKeys, signStatement } from '../src';
import { statementFor } from './sample';

const [COMMIT, TREE, OTHER] = ['1', '2', '3'].map((digit) => digit.repeat(40));
const [key, otherKey] = [generateKeyPair(), generateKeyPair()];
const envelope = signStatement(statementFor(COMMIT, TREE), key);

const claims = (envelopes: DsseEnvelope[], wanted = { commit: COMMIT, tree: TREE }, pem = key.publicKey) =>
  claimsAbout(wanted, envelopes, readPublicKeys(pem, 'keys.pem')).map(({ covers, keyId }) => [covers, keyId]);

test('openssl takes the signature as DSSE defines it, and gives the same key id', () => {
  const cwd = tempDir('openssl');
  const openssl = (args: string) => execFileSync('openssl', args.split(' '), { cwd, stdio: 'pipe' });
  const payload = Buffer.from(envelope.payload, 'base64');
  const check = (body: string) => {
    writeFileSync(join(cwd, 'signed'), `DSSEv1 28 application/vnd.in-toto+json ${payload.length} ${body}`);
    return openssl('pkeyutl -verify -pubin -inkey key.pem -rawin -in signed -sigfile signature').toString();
  };
  writeFileSync(join(cwd, 'key.pem'), key.publicKey);
  writeFileSync(join(cwd, 'signature'), Buffer.from(envelope.signatures[0].sig, 'base64'));

  expect(check(payload.toString())).toContain('Verified Successfully');
  expect(() => check(payload.toString().replace('passed', 'failed'))).toThrow('Command failed');
  const der = openssl('pkey -pubin -in key.pem -outform DER');
  expect(envelope.signatures[0].keyid).toBe(createHash('sha256').update(der).digest('hex'));
});

test.each([
  ['the commit', { commit: COMMIT, tree: TREE }, [['commit', key.id]]],
  ['another commit with its tree', { commit: OTHER, tree: TREE }, [['tree', key.id]]],
  ['another tree', { commit: OTHER, tree: OTHER }, []],
  ['an unknown tree', { commit: OTHER, tree: null }, []],
])('a statement, held against %s', (_, wanted, expected) => {
  expect(claims([envelope], wanted)).toEqual(expected);
});

test('a statement with no tree covers no commit whose tree is unknown', () => {
  expect(claims([signStatement(statementFor(COMMIT, undefined), key)], { commit: OTHER, tree: null })).toEqual([]);
});

test('a statement of the very commit comes before one of its tree', () => {
  const ofTree = signStatement(statementFor(OTHER, TREE), key);
  expect(claims([envelope, ofTree]).map(([covers]) => covers)).toEqual(['commit', 'tree']);
});

const forged = signStatement(statementFor(COMMIT, TREE, { branch: 'other' }), { ...otherKey, id: key.id });

test.each([
  ['a changed payload', { ...envelope, payload: forged.payload }],
  ["another key that gives this one's id", forged],
  ['no signature', { ...envelope, signatures: [] }],
  ['a signature that is cut short', { ...envelope, signatures: [{ sig: 'AAAA' }] }],
])('an envelope with %s has no signer', (_, faulty) => {
  expect(claims([faulty])).toEqual([['commit', null]]);
});

test('URL-safe base64, a missing key id and a second signature are taken, and another payload type is not', () => {
  const urlSafe = (text: string) => Buffer.from(text, 'base64').toString('base64url');
  const signatures = [...forged.signatures, { sig: urlSafe(envelope.signatures[0].sig) }];
  expect(claims([{ ...envelope, payload: urlSafe(envelope.payload), signatures }])).toEqual([['commit', key.id]]);
  expect(claims([{ ...envelope, payloadType: 'application/json' }])).toEqual([]);
});

test.each([
  ['after another, with text around', `\ufeff# Old\n${otherKey.publicKey}\nNew:\n${key.publicKey}The end`],
  ['with CRLF', key.publicKey.replaceAll('\n', '\r\n')],
  ['indented', key.publicKey.replace(/^/gm, '    ')],
  ['on one line', key.publicKey.replaceAll('\n', ' ')],
  ['in JSON', JSON.stringify({ public_key: key.publicKey })],
])('a key is found %s', (_, pem) => {
  expect(claims([envelope], undefined, pem)).toEqual([['commit', key.id]]);
});

const curveKey = generateKeyPairSync('ec', { namedCurve: 'P-256' }).publicKey.export({ type: 'spki', format: 'pem' });

test.each([
  ['', 'keys.pem holds no public key'],
  [key.privateKey, 'keys.pem holds no public key'],
  [key.publicKey.slice(0, 50), 'The key in keys.pem is damaged'],
  [`${key.publicKey}${curveKey.toString()}`, 'Key 2 in keys.pem is not an Ed25519 key'],
])('a faulty key file is refused (%#)', (pem, message) => {
  expect(() => readPublicKeys(pem, 'keys.pem')).toThrow(message);
});

test.each([
  ['laid out over lines', JSON.stringify(envelope, null, 2).replaceAll('\n', '\r\n'), [envelope]],
  ['among other lines', `Seen.\n\n${JSON.stringify(forged)}\r\n{}\n${JSON.stringify(envelope)}\n`, [forged, envelope]],
  ['cut short', JSON.stringify(envelope).slice(0, -5), []],
])('envelopes that are %s', (_, text, expected) => {
  expect(envelopesIn(text)).toEqual(expected);
});
