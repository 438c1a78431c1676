import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import {
  BadInput,
  type Bearer,
  clip,
  type IssuedToken,
  oneLine,
  SCOPES,
  type TokenInfo,
  type TokenRequest,
} from '@slipway/contracts';
import { NotFound, Unavailable } from '../common/errors';
import { type CoordinatorOptions, OPTIONS } from '../options/options';
import { TokensRepository } from './tokens.repository';
import { OPERATOR } from './scopes';
import { SESSION_PREFIX, SessionsService } from './sessions.service';

/** Names that events use for actors that are no issued token. A worker's has a colon, which a token's name cannot. */
const RESERVED: readonly string[] = [OPERATOR.name, 'slipway'];

const ISSUED = /^slw_[\w-]{43}$/;

// An issued token is 256 random bits, so a slow or salted hash would add nothing.
const digest = (token: string): Buffer => createHash('sha256').update(token).digest();

/** Issues tokens, and says whose a token is. */
@Injectable()
export class TokensService {
  constructor(
    @Inject(TokensRepository) private readonly store: TokensRepository,
    @Inject(SessionsService) private readonly sessions: SessionsService,
    @Inject(OPTIONS) private readonly options: CoordinatorOptions,
  ) {}

  /** Null for an unknown, revoked or expired token. Nothing is cached, so a revocation holds everywhere at once. */
  async identify(token: string): Promise<Bearer | null> {
    const hash = digest(token);
    if (timingSafeEqual(hash, digest(this.options.token))) return OPERATOR;
    const issued = ISSUED.test(token);
    if (!issued && !token.startsWith(SESSION_PREFIX)) return null;
    return (issued ? this.store.withHash(hash.toString('hex')) : this.sessions.identify(token)).catch(
      (cause: unknown) => {
        throw new Unavailable('The token cannot be checked while PostgreSQL is away; ask again.', { cause });
      },
    );
  }

  async issue({ name, scopes, expires_in_s }: TokenRequest, by: Bearer): Promise<IssuedToken> {
    if (RESERVED.includes(name.toLowerCase()))
      throw new BadInput(`Events already have an actor called ${name}; give the token another name.`);
    const token = `slw_${randomBytes(32).toString('base64url')}`;
    const stored = await this.store.add({
      id: randomBytes(6).toString('hex'),
      hash: digest(token).toString('hex'),
      name,
      scopes: SCOPES.filter((scope) => scopes.includes(scope)),
      createdBy: by.name,
      expiresAt: expires_in_s === undefined ? null : new Date(Date.now() + expires_in_s * 1000),
    });
    return { ...stored, token };
  }

  list(): Promise<TokenInfo[]> {
    return this.store.all();
  }

  /** Takes an id, or a name that only one token has. */
  async revoke(typed: string): Promise<TokenInfo> {
    const wanted = typed.trim().toLowerCase();
    const all = await this.store.all();
    const byId = all.filter(({ id }) => id === wanted);
    const [token, other] = byId.length > 0 ? byId : all.filter(({ name }) => name.toLowerCase() === wanted);
    // What was typed may be a token itself, which is not to be echoed.
    const shown = wanted.startsWith('slw_') ? 'with that id or name' : `"${clip(oneLine(typed), 80)}"`;
    if (!token) throw new NotFound(`There is no token ${shown}; \`slipway token list\` shows their ids.`);
    if (other) throw new BadInput(`Both ${token.id} and ${other.id} are called ${token.name}; give the id.`);
    await this.store.remove(token.id);
    return token;
  }
}
