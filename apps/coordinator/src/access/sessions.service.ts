import { createHmac, randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { type Bearer, SCOPES, type Session, type SignInCode } from '@slipway/contracts';
import { Forbidden, Unauthorized } from '../common/errors';
import { type CoordinatorOptions, OPTIONS } from '../options/options';
import { SessionsRepository } from './sessions.repository';
import { hasScope, OPERATOR } from './scopes';

const CODE_MS = 5 * 60_000;
const SESSION_MS = 12 * 3_600_000;

export const SESSION_PREFIX = 'slw_session_';

const secret = (): string => randomBytes(32).toString('base64url');

/** After `ms`, or when the token ends if that is sooner. */
function endWithin({ expires_at }: Bearer, ms: number): Date {
  return new Date(Math.min(Date.now() + ms, expires_at === null ? Infinity : Date.parse(expires_at)));
}

/**
 * Signs a browser in without showing it a lasting token. A session acts for the token that asked for its one-time code,
 * and ends when that token does.
 */
@Injectable()
export class SessionsService {
  constructor(
    @Inject(SessionsRepository) private readonly store: SessionsRepository,
    @Inject(OPTIONS) private readonly options: CoordinatorOptions,
  ) {}

  async issueCode(caller: Bearer): Promise<SignInCode> {
    if (caller.session) throw new Forbidden('A session cannot begin another; run `slipway open` for a new link.');
    const code = secret();
    const expiresAt = endWithin(caller, CODE_MS);
    await this.store.add({
      hash: this.hashOf('code', code),
      tokenId: caller.id === OPERATOR.id ? null : caller.id,
      expiresAt,
    });
    return { code, expires_at: expiresAt.toISOString() };
  }

  async begin(code: string): Promise<Session> {
    const hash = this.hashOf('code', code);
    const found = await this.store.withHash(hash);
    const token = `${SESSION_PREFIX}${secret()}`;
    const expiresAt = endWithin(found?.token ?? OPERATOR, SESSION_MS);
    if (!found || !(await this.store.replace(hash, { hash: this.hashOf('token', token), expiresAt })))
      throw new Unauthorized('This link has been used, or has expired; run `slipway open` for a new one.');
    return { token, expires_at: expiresAt.toISOString() };
  }

  /**
   * A session has the id of its token, and so shares that token's rate limits. It never has the scope `admin`, with
   * which it could issue a token that outlasts it.
   */
  async identify(token: string): Promise<Bearer | null> {
    const found = await this.store.withHash(this.hashOf('token', token));
    if (!found) return null;
    const owner = found.token ?? OPERATOR;
    const scopes = SCOPES.filter((scope) => scope !== 'admin' && hasScope(owner, scope));
    return { id: owner.id, name: owner.name, scopes, expires_at: found.expiresAt.toISOString(), session: true };
  }

  end(token: string): Promise<void> {
    return this.store.remove(this.hashOf('token', token));
  }

  /** Keyed with the operator's token, which is in no table, so that replacing that token ends its sessions too. */
  private hashOf(kind: 'code' | 'token', value: string): string {
    return createHmac('sha256', this.options.token).update(`${kind} ${value}`).digest('hex');
  }
}
