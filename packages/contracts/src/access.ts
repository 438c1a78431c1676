// API tokens, and what each may do.
import * as z from 'zod';
import { Instant } from './fields';

export const SCOPES = ['read', 'run', 'approve', 'admin'] as const;
export const Scope = z.enum(SCOPES);
export type Scope = z.infer<typeof Scope>;

/** The body of `POST /tokens`. */
export const TokenRequest = z.strictObject({
  /** The `actor` of the events that it causes. Several tokens may share one, as while one replaces another. */
  name: z.string().regex(/^[\p{L}\d][\p{L}\p{M}\d._@+-]{0,63}$/u, 'must be up to 64 letters, digits and . _ @ + -'),
  scopes: z.array(Scope).min(1).max(20),
  /** At most ten years. Left out, the token lasts until it is revoked. */
  expires_in_s: z.int().positive().max(315_360_000).optional(),
});
export type TokenRequest = z.infer<typeof TokenRequest>;

export const TokenInfo = z.object({
  id: z.string(),
  name: z.string(),
  scopes: z.array(Scope),
  created_at: Instant,
  created_by: z.string(),
  expires_at: Instant.nullable(),
});
export type TokenInfo = z.infer<typeof TokenInfo>;

/** The only answer that holds the token itself. */
export const IssuedToken = TokenInfo.extend({ token: z.string() });
export type IssuedToken = z.infer<typeof IssuedToken>;

/** The answer to `GET /whoami`. */
export const Bearer = TokenInfo.pick({ id: true, name: true, scopes: true, expires_at: true }).extend({
  /** It is a browser's session, which acts for the token with this id. */
  session: z.literal(true).optional(),
});
export type Bearer = z.infer<typeof Bearer>;

/** The answer to `POST /sessions/codes`: what a one-time link holds. */
export const SignInCode = z.object({ code: z.string(), expires_at: Instant });
export type SignInCode = z.infer<typeof SignInCode>;

/** The body of `POST /sessions`. */
export const SessionRequest = z.strictObject({ code: z.string() });

/** The answer to `POST /sessions`. */
export const Session = z.object({ token: z.string(), expires_at: Instant });
export type Session = z.infer<typeof Session>;
