import { createHash } from 'node:crypto';
import { oneLine } from '@slipway/contracts';

/** 16 hex digits. Stored ids and keys are made with it, so it must never change. */
export function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/** The text as one line that PostgreSQL can store. */
export function storableLine(text: string): string {
  return oneLine(text.replace(/\p{Cs}/gu, '\ufffd')).normalize();
}
