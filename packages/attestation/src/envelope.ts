// DSSE, the Dead Simple Signing Envelope, with Ed25519.
import { type KeyObject, sign, verify } from 'node:crypto';
import { DsseEnvelope, PAYLOAD_TYPE, Statement } from '@slipway/contracts';
import type { KeyPair } from './keys';

/** What DSSE signs, which it calls the pre-authentication encoding. */
function signedBytes(payloadType: string, payload: Buffer): Buffer {
  const header = `DSSEv1 ${Buffer.byteLength(payloadType)} ${payloadType} ${payload.length} `;
  return Buffer.concat([Buffer.from(header), payload]);
}

/** Node also decodes the URL-safe alphabet, which DSSE asks of verifiers. */
function fromBase64(text: string): Buffer {
  return Buffer.from(text, 'base64');
}

function jsonOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export function signStatement(statement: Statement, key: Pick<KeyPair, 'id' | 'privateKey'>): DsseEnvelope {
  const payload = Buffer.from(JSON.stringify(statement));
  const signature = sign(null, signedBytes(PAYLOAD_TYPE, payload), key.privateKey);
  return {
    payloadType: PAYLOAD_TYPE,
    payload: payload.toString('base64'),
    signatures: [{ keyid: key.id, sig: signature.toString('base64') }],
  };
}

/** The one of `keys` that signed the envelope. Its `keyid` is not signed, so that plays no part. */
export function signerOf(envelope: DsseEnvelope, keys: readonly KeyObject[]): KeyObject | undefined {
  const signed = signedBytes(envelope.payloadType, fromBase64(envelope.payload));
  return keys.find((key) => envelope.signatures.some(({ sig }) => verify(null, signed, key, fromBase64(sig))));
}

/** What an envelope claims, whoever signed it. Null if that is no statement that this version knows. */
export function statementIn({ payloadType, payload }: DsseEnvelope): Statement | null {
  if (payloadType !== PAYLOAD_TYPE) return null;
  return Statement.safeParse(jsonOrNull(fromBase64(payload).toString())).data ?? null;
}

/** Of a file or a git note, which is either one envelope in any layout, or has each on a line of its own. */
export function envelopesIn(text: string): DsseEnvelope[] {
  const parse = (json: string): DsseEnvelope[] => {
    const { data } = DsseEnvelope.safeParse(jsonOrNull(json.trim()));
    return data ? [data] : [];
  };
  const whole = parse(text);
  return whole.length > 0 ? whole : text.split('\n').flatMap(parse);
}
