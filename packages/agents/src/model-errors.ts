import { type AgentSpec, clip, JobFailed, oneLine } from '@slipway/contracts';
import type { ModelError } from './adapters/types';
import { keyRemedy } from './adapters';
import {
  KEY_REFUSED,
  NO_CREDIT,
  NO_QUOTA,
  OUTAGE,
  OVERFLOW,
  QUOTA_PER_MINUTE,
  RATE_LIMIT,
  SPENDING_CAP,
  STATUS,
  TOO_LARGE,
  UNKNOWN_MODEL,
  UPSTREAM_FAULT,
} from './provider-wordings';
import { waitMsFromMessage } from './reset-time';

const MAX_MESSAGE_LENGTH = 2000;
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

export interface ClassifiedError {
  type:
    | 'overflow'
    | 'too_large'
    | 'rate_limit'
    | 'outage'
    | 'key_refused'
    | 'no_credit'
    | 'spending_cap'
    | 'unknown_model'
    | 'other';
  message: string;
  resetInMs: number | null;
}

export function classifyModelError(error: ModelError, now: Date): ClassifiedError {
  const message = clip(oneLine(error.message), MAX_MESSAGE_LENGTH);
  const status = error.status ?? Number(STATUS.exec(message)?.[1] ?? 0);
  const resetInMs = error.resetInMs ?? waitMsFromMessage(message, now);
  return { type: typeOf(status, message, resetInMs), message, resetInMs };
}

function typeOf(status: number, message: string, resetInMs: number | null): ClassifiedError['type'] {
  // Limits that no wait lifts come first, since they often have the status of a rate limit or of a refused key.
  if (SPENDING_CAP.test(message)) return liftsSoon(resetInMs) ? 'rate_limit' : 'spending_cap';
  if (TOO_LARGE.test(message) || (status === 429 && /too.large/i.test(message))) return 'too_large';
  if (status === 402 || NO_QUOTA.test(message)) return 'no_credit';
  if (QUOTA_PER_MINUTE.test(message)) return 'rate_limit';
  // Gemini's per-minute limit reads like other providers' "no credit" message, except that it says when it resets.
  if (NO_CREDIT.test(message) && resetInMs === null) return 'no_credit';
  if (status === 429) return 'rate_limit';
  if (status === 401 || status === 403) return 'key_refused';
  if (status === 413 || OVERFLOW.test(message)) return 'overflow';
  if (status >= 500 || status === 408) return 'outage';
  if (RATE_LIMIT.test(message)) return 'rate_limit';
  if (KEY_REFUSED.test(message)) return 'key_refused';
  if (status === 404 || UNKNOWN_MODEL.test(message)) return 'unknown_model';
  return UPSTREAM_FAULT.test(message) || (status === 0 && OUTAGE.test(message)) ? 'outage' : 'other';
}

/** A subscription's cap may lift within the day. A minute or less is only the Retry-After that comes with every 429. */
function liftsSoon(resetInMs: number | null): boolean {
  return resetInMs !== null && resetInMs > MINUTE_MS && resetInMs <= DAY_MS;
}

/** The failure that ends a job when waiting did not or cannot get past the error. */
export function jobFailureFor({ type, message }: ClassifiedError, spec: AgentSpec, env = process.env): JobFailed {
  const agent = `${spec.use} with ${spec.model ?? 'its default model'}`;
  const failure = (cause: JobFailed['failure'], sentence: string): JobFailed =>
    new JobFailed(cause, `${sentence}. It said: ${clip(message, 400)}`);
  switch (type) {
    case 'key_refused':
      return failure('needs_person', `Model key refused for ${agent}; ${keyRemedy(spec, env)}`);
    case 'no_credit':
      return failure(
        'needs_person',
        `The account behind ${agent} has no credit left; add some, or choose another model`,
      );
    case 'spending_cap':
      return failure(
        'needs_person',
        `The key or account behind ${agent} has reached its spending cap; ` +
          'raise the cap at the provider or gateway, or choose another model',
      );
    case 'too_large':
      return failure(
        'needs_person',
        `One request of ${agent} is larger than its account may send, so waiting does not help; ` +
          "raise the account's token limit at the provider, or choose another model",
      );
    case 'unknown_model':
      return failure('needs_person', `Unknown model for ${agent}; correct "model" or "base_url" in the configuration`);
    case 'overflow':
      return failure(
        'agent',
        `The job does not fit the context of ${agent}; ` +
          'choose a model or a server with a larger context, split the task, ' +
          'or for a review lower limits.review_part_bytes',
      );
    case 'rate_limit':
      return failure(
        'transient',
        `The provider of ${agent} is rate-limiting it; ` +
          "check the account's limits there and try again later, or choose another model",
      );
    case 'outage':
      return failure(
        'transient',
        `The provider of ${agent} does not answer; check ${spec.base_url ?? 'its status and the network'}`,
      );
    case 'other':
      return failure('agent', `The request of ${agent} failed`);
  }
}
