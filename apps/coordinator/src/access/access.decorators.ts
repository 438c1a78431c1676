// How a route says who may call it. AccessGuard enforces it, and the OpenAPI document shows it.
import { applyDecorators, createParamDecorator, SetMetadata } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { Bearer, Scope } from '@slipway/contracts';
import type { FastifyRequest } from 'fastify';

export type AccessPolicy =
  | { type: 'public' }
  | { type: 'sign-in' }
  | { type: 'forge' }
  | { type: 'token'; scopes: readonly Scope[]; submitsRun: boolean };

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: AccessPolicy;
  }
}

/** The policy of a route that declares none. */
export const ADMIN_ONLY: AccessPolicy = { type: 'token', scopes: ['admin'], submitsRun: false };

export const ACCESS_POLICY = Symbol('access policy');

/** The name under which the guard stores the caller on the request. */
export const CALLER = 'caller';

function withPolicy(access: AccessPolicy): MethodDecorator {
  return applyDecorators(SetMetadata(ACCESS_POLICY, access), RouteConfig({ access }));
}

/**
 * The caller's token needs one of these scopes. What the body asks for may need more: see scopes.ts.
 * With `submitsRun`, the request also counts towards the token's `runs_per_minute`.
 */
export function Scopes(scopes: readonly [Scope, ...Scope[]], { submitsRun = false } = {}): MethodDecorator {
  return withPolicy({ type: 'token', scopes, submitsRun });
}

/** The route needs no token, and has no rate limit. */
export function Public(): MethodDecorator {
  return withPolicy({ type: 'public' });
}

/** The route needs no token, so it is limited by the client's address and takes only a small body. */
export function SignIn(): MethodDecorator {
  return withPolicy({ type: 'sign-in' });
}

/** The route needs no token, as its handler checks a forge's signature. It is limited by the client's address. */
export function FromForge(): MethodDecorator {
  return withPolicy({ type: 'forge' });
}

/** Gives a handler the Bearer whose request it is. */
export const Caller: () => ParameterDecorator = createParamDecorator((_, context) =>
  context.switchToHttp().getRequest<FastifyRequest>().getDecorator<Bearer>(CALLER),
);
