import type { ApiLimits, Bearer } from '@slipway/contracts';
import { TooMany } from '../common/errors';
import { RateLimiter } from './rate-limiter';

const BUSY_RETRY_S = 1;

/** Holds each token, and each address that has none, to the limits under `api`, on this coordinator. */
export class Throttle {
  private readonly requests: RateLimiter;
  private readonly runs: RateLimiter;
  private readonly anonymous: RateLimiter;
  private readonly open = new Map<string, number>();

  constructor(private readonly limits: ApiLimits) {
    this.requests = new RateLimiter(limits.requests_per_minute);
    this.runs = new RateLimiter(limits.runs_per_minute);
    this.anonymous = new RateLimiter(limits.anonymous_per_minute);
  }

  /** Throws TooMany. The kinds are counted apart, so that a stale token does not block sign-ins from its address. */
  admitAnonymous(address: string, kind: 'sign-ins' | 'webhooks' | 'requests with no valid token'): void {
    const waitS = this.anonymous.take(`${kind} ${address}`, performance.now());
    if (waitS > 0)
      throw new TooMany(
        `One address is limited to ${this.anonymous.perMinute} ${kind} a minute; ask again in ${waitS} s.`,
        waitS,
      );
  }

  /** Throws TooMany, or gives the function to call when the request has ended. */
  admit({ id, name }: Bearer, startsRun: boolean): () => void {
    const refuse = (limit: string, waitS: number): never => {
      throw new TooMany(`The token ${name} is limited to ${limit}; ask again in ${waitS} s.`, waitS);
    };
    const spend = (limiter: RateLimiter, what: string): void => {
      const waitS = limiter.take(id, performance.now());
      if (waitS > 0) refuse(`${limiter.perMinute} ${what} a minute`, waitS);
    };
    const open = this.open.get(id) ?? 0;
    if (open >= this.limits.open_requests)
      refuse(`${this.limits.open_requests} open requests and streams`, BUSY_RETRY_S);
    spend(this.requests, 'requests');
    if (startsRun) spend(this.runs, 'submitted runs');
    this.open.set(id, open + 1);
    return () => {
      const left = (this.open.get(id) ?? 1) - 1;
      if (left > 0) this.open.set(id, left);
      else this.open.delete(id);
    };
  }
}
