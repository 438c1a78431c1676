import { createHash, createPublicKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import { BadInput } from '@slipway/contracts';

/** Both halves are PEM. */
export interface KeyPair {
  id: string;
  publicKey: string;
  privateKey: string;
}

const PEM_BLOCK = /-----BEGIN PUBLIC KEY-----([\s\S]*?)(?:-----END PUBLIC KEY-----|$)/g;
const REMEDY = 'where the run was made, `slipway attestation key` prints the one to use.';

/** The SHA-256 of a public key's DER form. */
export function keyIdOf(publicKey: KeyObject): string {
  return createHash('sha256')
    .update(publicKey.export({ type: 'spki', format: 'der' }))
    .digest('hex');
}

export function generateKeyPair(): KeyPair {
  const pair = generateKeyPairSync('ed25519', {
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
  return { id: keyIdOf(createPublicKey(pair.publicKey)), ...pair };
}

/** Every PEM public key in a file, whatever text is around them. Throws BadInput if there is none, or a faulty one. */
export function readPublicKeys(text: string, file: string): KeyObject[] {
  const blocks = [...text.matchAll(PEM_BLOCK)];
  if (blocks.length === 0) throw new BadInput(`${file} holds no public key in PEM form; ${REMEDY}`);
  return blocks.map(([, body = ''], index) => {
    const which = blocks.length === 1 ? `The key in ${file}` : `Key ${index + 1} in ${file}`;
    const key = decodeKey(body, which);
    if (key.asymmetricKeyType !== 'ed25519') throw new BadInput(`${which} is not an Ed25519 key; ${REMEDY}`);
    return key;
  });
}

/** OpenSSL's own reader refuses a block that is indented, on one line or in JSON, as keys in CI settings often are. */
function decodeKey(base64: string, which: string): KeyObject {
  const der = Buffer.from(base64.replace(/\\[rn]/g, ''), 'base64');
  try {
    return createPublicKey({ key: der, format: 'der', type: 'spki' });
  } catch (cause) {
    throw new BadInput(`${which} is damaged; ${REMEDY}`, { cause });
  }
}
