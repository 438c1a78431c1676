import { createParamDecorator, Inject, Injectable } from '@nestjs/common';
import type { ApiLimits, Bearer } from '@slipway/contracts';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { demand } from './scopes';
import { SESSION_PREFIX } from './sessions.service';
import { Throttle } from './throttle';
import { TokensService } from './tokens.service';
import { Unauthorized } from '../common/errors';
import { operations } from '../api-docs/operations';

/** The probes and the dashboard's files need no token. */
const OPEN = ['/healthz', '/readyz', '/metrics', '/', '/app.js', '/app.css'];

/** The one route that reads a body from anyone, so it reads little. */
const SIGN_IN = '/api/v1/sessions';
const MAX_SIGN_IN_BYTES = 1000;

/** On every answer, so that nothing runs in a browser but the dashboard's own script, whatever text it is shown. */
const HEADERS = new Map([
  [
    'content-security-policy',
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  ],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'no-referrer'],
]);

/** How long a stream may outlast its token. */
const RECHECK_MS = 5000;

const CALLER = 'caller';

/** Gives a handler the Bearer whose request it is. */
export const Caller: () => ParameterDecorator = createParamDecorator((_, context) =>
  context.switchToHttp().getRequest<FastifyRequest>().getDecorator<Bearer>(CALLER),
);

export function tokenOf({ headers }: FastifyRequest): string | undefined {
  return /^bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1];
}

/** The route as `operations` names it. A parameter with a pattern stands for several routes, so its value is put in. */
function routeOf({ method, routeOptions, params }: FastifyRequest): string {
  const path = (routeOptions.url ?? '')
    .replace(/^\/api\/v1/, '')
    .replace(/:(\w+)(\([^/]*\))?/g, (_, name: string, pattern?: string) =>
      pattern ? String((params as Record<string, string>)[name]) : `{${name}}`,
    );
  return `${method === 'HEAD' ? 'get' : method.toLowerCase()} ${path}`;
}

/** Checks a request's token, rate and scope before any body is read, and knows when the last one was. */
@Injectable()
export class AccessGuard {
  private readonly scopes = new Map(operations().map(({ route, scopes }) => [route as string, scopes]));
  private open = 0;
  private lastEndedAt = Date.now();
  private lastSessionAt = 0;

  constructor(@Inject(TokensService) private readonly tokens: TokensService) {}

  lastRequestAt(): number {
    return this.open > 0 ? Date.now() : this.lastEndedAt;
  }

  lastSessionRequestAt(): number {
    return this.lastSessionAt;
  }

  guard(server: FastifyInstance, limits: ApiLimits): void {
    const throttle = new Throttle(limits);
    server.decorateRequest(CALLER, null);
    server.addHook('onRoute', (route) => {
      if (route.url === SIGN_IN) route.bodyLimit = MAX_SIGN_IN_BYTES;
    });
    server.addHook('onRequest', async (request, reply) => {
      reply.raw.setHeaders(HEADERS);
      const { url = '' } = request.routeOptions;
      if (OPEN.includes(url)) return;
      if (url === SIGN_IN) return throttle.admitAnonymous(request.ip, 'sign-ins');
      const token = tokenOf(request);
      const caller = token === undefined ? null : await this.tokens.identify(token);
      if (token === undefined || !caller) {
        throttle.admitAnonymous(request.ip, 'requests with no valid token');
        if (token?.startsWith(SESSION_PREFIX))
          throw new Unauthorized('The session has ended; run `slipway open` for a new link.');
        const problem =
          token === undefined ? 'The request has no bearer token' : 'The token is not valid, or no longer';
        throw new Unauthorized(`${problem}; set SLIPWAY_TOKEN to one that this server issued.`);
      }
      const route = routeOf(request);
      // A route that nobody has given a scope is for admins.
      if (!request.is404) demand(caller, this.scopes.get(route) ?? ['admin'], 'This request');
      this.watch(reply, token, throttle.admit(caller, route === 'post /runs'));
      if (caller.session) this.lastSessionAt = Date.now();
      request.setDecorator(CALLER, caller);
    });
  }

  private watch({ raw }: FastifyReply, token: string, release: () => void): void {
    // The client may have left while its token was looked up.
    if (raw.destroyed) return release();
    const recheck = async (): Promise<unknown> => (await this.tokens.identify(token)) ?? raw.destroy();
    // While the database is away, nothing new can be read from it either.
    const timer = setInterval(() => void recheck().catch(() => undefined), RECHECK_MS);
    this.open++;
    raw.once('close', () => {
      clearInterval(timer);
      release();
      this.open--;
      this.lastEndedAt = Date.now();
    });
  }
}
