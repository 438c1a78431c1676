import type { ServerResponse } from 'node:http';
import { Inject, Injectable } from '@nestjs/common';
import type { ApiLimits } from '@slipway/contracts';
import { ThrottledLog } from '@slipway/telemetry';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Unauthorized } from '../common/errors';
import { ADMIN_ONLY, CALLER } from './access.decorators';
import { RequestActivity } from './request-activity.service';
import { requireScope } from './scopes';
import { SESSION_PREFIX } from './sessions.service';
import { Throttle } from './throttle';
import { TokensService } from './tokens.service';

const MAX_SIGN_IN_BYTES = 1000;
const MAX_FORGE_WEBHOOK_BYTES = 1_000_000;

/** How long an event stream may outlast its token. */
const RECHECK_MS = 5000;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

/** On every answer, so that nothing runs in a browser but the dashboard's own script, whatever text it is shown. */
const SECURITY_HEADERS = new Map([
  ['content-security-policy', CONTENT_SECURITY_POLICY.join('; ')],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'no-referrer'],
]);

export function bearerTokenOf({ headers }: FastifyRequest): string | undefined {
  return /^bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1];
}

function unauthorized(token: string | undefined): Unauthorized {
  if (token?.startsWith(SESSION_PREFIX))
    return new Unauthorized('The session has ended; run `slipway open` for a new link.');
  const problem = token === undefined ? 'The request has no bearer token' : 'The token is not valid, or no longer';
  return new Unauthorized(`${problem}; set SLIPWAY_TOKEN to one that this server issued.`);
}

/**
 * Checks each request's token, scope and rate against the policy that its route declares. It is a Fastify hook and not
 * a `CanActivate`, since Nest runs those only after it has read the body, and never for a path that has no route.
 */
@Injectable()
export class AccessGuard {
  constructor(
    @Inject(TokensService) private readonly tokens: TokensService,
    @Inject(RequestActivity) private readonly activity: RequestActivity,
    @Inject(ThrottledLog) private readonly failures: ThrottledLog,
  ) {}

  /** Must be called before Nest registers the routes. */
  install(server: FastifyInstance, limits: ApiLimits): void {
    const throttle = new Throttle(limits);
    server.decorateRequest(CALLER, null);
    server.addHook('onRoute', (route) => {
      if (route.config?.access?.type === 'sign-in') route.bodyLimit = MAX_SIGN_IN_BYTES;
      if (route.config?.access?.type === 'forge') route.bodyLimit = MAX_FORGE_WEBHOOK_BYTES;
    });
    server.addHook('onRequest', async (request, reply) => {
      reply.raw.setHeaders(SECURITY_HEADERS);
      await this.check(request, reply.raw, throttle);
    });
  }

  private async check(request: FastifyRequest, response: ServerResponse, throttle: Throttle): Promise<void> {
    const policy = request.routeOptions.config.access ?? ADMIN_ONLY;
    if (policy.type === 'public') return;
    if (policy.type === 'sign-in') return throttle.admitAnonymous(request.ip, 'sign-ins');
    if (policy.type === 'forge') return throttle.admitAnonymous(request.ip, 'webhooks');

    const token = bearerTokenOf(request);
    const caller = token === undefined ? null : await this.tokens.identify(token);
    if (token === undefined || !caller) {
      throttle.admitAnonymous(request.ip, 'requests with no valid token');
      throw unauthorized(token);
    }
    if (!request.is404) requireScope(caller, policy.scopes, 'This request');
    const release = throttle.admit(caller, policy.submitsRun);
    request.setDecorator(CALLER, caller);

    this.activity.began(caller);
    const recheck = setInterval(() => void this.closeIfRevoked(token, response), RECHECK_MS);
    const end = (): void => {
      clearInterval(recheck);
      release();
      this.activity.ended();
    };
    // The client may have left while its token was looked up.
    if (response.destroyed) end();
    else response.once('close', end);
  }

  private async closeIfRevoked(token: string, response: ServerResponse): Promise<void> {
    try {
      if (!(await this.tokens.identify(token))) response.destroy();
    } catch (error) {
      // The stream may stay open: while the database is down, nothing new can be read from it either.
      this.failures.warn({}, error, 'Could not check the token of an open request again.');
    }
  }
}
