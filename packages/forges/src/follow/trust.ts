import type { Author, Note } from '../adapters/follow-types';
import type { Person } from '../adapters/types';
import { nullIfRefused } from '../errors';
import type { Clients } from './clients';
import { isNamedLikeBot } from './comment-kinds';

/** `other` is a stranger, or a bot that is not listed. */
export type Role = 'writer' | 'listed-bot' | 'other';

/** Who is who, for one call. It has no cap on the people that it asks about: strangers could use that up. */
export class Trust {
  private readonly rights = new Map<number, Promise<boolean>>();
  private readonly members: Set<number | undefined>;
  private readonly bots: Set<string>;
  private account: Promise<Person | null> | undefined;

  constructor(
    private readonly clients: Clients,
    notes: readonly Note[],
    bots: readonly string[],
  ) {
    this.members = new Set(notes.filter(({ isMember }) => isMember).map(({ author }) => author?.id));
    this.bots = new Set(bots.map((name) => name.toLowerCase()));
  }

  async roleOf(author: Author | null): Promise<Role> {
    if (author === null) return 'other';
    if (this.bots.has(author.name.toLowerCase())) return 'listed-bot';
    if (author.bot || isNamedLikeBot(author.name)) return 'other';
    return (await this.canWrite(author)) ? 'writer' : 'other';
  }

  /** Whether it is a person's account or a bot's. */
  async canWrite(author: Author | null): Promise<boolean> {
    if (author === null) return false;
    const answer =
      this.rights.get(author.id) ??
      nullIfRefused(this.clients.forge.canWrite(author)).then((can) => can ?? this.members.has(author.id));
    this.rights.set(author.id, answer);
    return answer;
  }

  /**
   * Whether a marker of this author's counts. Anybody can take a name such as `x-bot`, so only the forge's word makes a
   * bot here. Where Slipway works from a fork, its own account cannot write.
   */
  async mayBeSlipway(author: Author | null): Promise<boolean> {
    if (author === null) return false;
    if (author.bot && !this.clients.adapter.admitsStrangersBots) return true;
    return (await this.canWrite(author)) || this.isOwnAccount(author);
  }

  /** Whether it is the account, or the App, that the token belongs to. */
  async isOwnAccount(author: Author | null): Promise<boolean> {
    if (author === null) return false;
    this.account ??= nullIfRefused(this.clients.follow.account());
    return (await this.account)?.id === author.id;
  }
}
