import { clip, oneLine } from '@slipway/contracts';
import type { Headers, Response } from 'undici';
import * as z from 'zod';
import { Conflict, TransientError, RateLimited, Refused } from './errors';

export interface ErrorResponse {
  /** Such as "POST https://git.example.com/api/v1/repos/shop/cart/pulls". */
  request: string;
  response: Response;
  /** The reply's body, with the token taken out. */
  text: string;
  /** Where the token came from, if one was sent. */
  source: string | undefined;
}

// What GitHub asks for when it names no time.
const DEFAULT_WAIT_MS = 60_000;
const MIN_WAIT_MS = 1000;
const MAX_WAIT_MS = 24 * 3_600_000;

const ErrorBody = z.object({
  message: z.unknown().optional(),
  error: z.string().optional(),
  error_description: z.string().optional(),
  errors: z.array(z.unknown()).nullish(),
});

/** Sorts an error reply into "wait", "try again" and "tell a person this remedy". */
export function errorFor({ request, response, text, source }: ErrorResponse): Error {
  const { status, headers } = response;
  const limited =
    headers.has('retry-after') || headers.get('x-ratelimit-remaining') === '0' || /rate limit/i.test(text);
  if (status === 429 || (status === 403 && limited) || (status === 503 && headers.has('retry-after'))) {
    return rateLimited(headers);
  }
  const reason = errorMessageIn(text) || response.statusText;
  const what = `${request} was answered with ${status} (${reason})`;
  const conflict = status === 409 || status === 412 || (status === 422 && /already exists/i.test(text));
  if (conflict) return new Conflict(`${what}: try again later.`, reason);
  if (status >= 500 || status === 408) return new TransientError(`${what}: try again later.`);
  return new Refused(status, `${what}: ${remedy(status, source)}, then resume.`, reason);
}

export function rateLimited(headers: Pick<Headers, 'get'>): RateLimited {
  return new RateLimited(Math.min(Math.max(waitMs(headers) ?? DEFAULT_WAIT_MS, MIN_WAIT_MS), MAX_WAIT_MS));
}

function remedy(status: number, source: string | undefined): string {
  if (status === 407) return "put the proxy's login in its address, in HTTP_PROXY or HTTPS_PROXY";
  if (![401, 403, 404].includes(status)) return 'settle that on the forge';
  if (!source) return 'check the address, and give Slipway a token for this forge';
  if (status === 401) return `renew the token from ${source}`;
  if (status === 403)
    return `give the token from ${source} access to the repository's code, pull requests, statuses and issues`;
  return `check the address, and that the token from ${source} can see the repository`;
}

function waitMs(headers: Pick<Headers, 'get'>): number | undefined {
  // Times are the forge's, whose clock may differ from this machine's.
  const now = Date.parse(headers.get('date') ?? '') || Date.now();
  const after = headers.get('retry-after') ?? '';
  if (/^\d+$/.test(after)) return Number(after) * 1000;
  if (Date.parse(after)) return Date.parse(after) - now;
  const spent = ['x-ratelimit', 'ratelimit'].find((prefix) => headers.get(`${prefix}-remaining`) === '0');
  const reset = spent && Number(headers.get(`${spent}-reset`));
  return reset ? reset * 1000 - now : undefined;
}

/** Empty for what is not the forge's own JSON, such as a proxy's error page. */
function errorMessageIn(text: string): string {
  try {
    const { message, error, error_description, errors } = ErrorBody.parse(JSON.parse(text));
    return clip(oneLine(textOf([message, error_description ?? error, errors])), 300);
  } catch {
    return '';
  }
}

function textOf(part: unknown): string {
  if (Array.isArray(part)) return part.map(textOf).filter(Boolean).join('; ');
  if (typeof part === 'string') return part;
  if (!part) return '';
  return typeof part === 'object' && 'message' in part ? textOf(part.message) : JSON.stringify(part);
}
