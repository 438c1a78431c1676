import { createHash } from 'node:crypto';
import type { Identity } from '@slipway/contracts';

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** The same for instructions that differ only in letter case and white space. */
export function instructionIdentity(text: string): Identity {
  return { kind: 'instruction', sha256_12: sha256(text.trim().toLowerCase().replace(/\s+/g, ' ')).slice(0, 12) };
}
