import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { BadInput, type Config, type ForgeEntry } from '@slipway/contracts';

export interface ForgeMessage {
  headers: IncomingHttpHeaders;
  /** The bytes as they were sent. */
  body: Buffer;
}

function secretOf({ webhook_secret_env: name }: ForgeEntry): string {
  return name === undefined ? '' : (process.env[name] ?? '').trim();
}

export function checkForgeWebhooks({ forges }: Config): void {
  const lacking = forges.find((entry) => entry.webhook_secret_env !== undefined && secretOf(entry) === '');
  if (lacking)
    throw new BadInput(
      `${lacking.webhook_secret_env} holds no secret for the webhooks of ${lacking.url}; ` +
        'set it where the coordinator runs, or leave out webhook_secret_env.',
    );
}

/** A form has the JSON in its field `payload`. */
export function payloadOf({ headers, body }: ForgeMessage): string {
  const isForm = /^application\/x-www-form-urlencoded\b/i.test(headers['content-type'] ?? '');
  return isForm ? (new URLSearchParams(body.toString()).get('payload') ?? '') : body.toString();
}

/** Digests are compared, so that the time shows nothing of the length either. */
function isSame(given: string | string[] | undefined, expected: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return typeof given === 'string' && timingSafeEqual(digest(given), digest(expected));
}

/** An entry with no secret has signed nothing. */
export function isSignedBy(entry: ForgeEntry, message: ForgeMessage): boolean {
  const secret = secretOf(entry);
  if (secret === '') return false;
  if (entry.type === 'gitlab') return isSame(message.headers['x-gitlab-token'], secret);
  // Of a form, GitHub signs all, and Gitea only the JSON in it.
  const signed = entry.type === 'gitea' ? payloadOf(message) : message.body;
  const signature = createHmac('sha256', secret).update(signed).digest('hex');
  return isSame(message.headers['x-hub-signature-256'], `sha256=${signature}`);
}
