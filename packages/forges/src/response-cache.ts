import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Credential } from './secrets';

/** A successful reply to a GET. Its headers have the ETag, and any link to the next page. */
export interface KeptReply {
  headers: Record<string, string>;
  body: Buffer;
}

/** What a reply depends on. */
export interface ReplyKey {
  url: string;
  accept: string | undefined;
  token: string | undefined;
}

const MAX_BYTES = 128 * 1024 * 1024;
const MAX_APP_TOKENS = 1000;
/** GitHub's last an hour. The rest of that is for the work that was given the token. */
const APP_TOKEN_MS = 50 * 60_000;

/**
 * What the requests of one service share: the forges' replies, the tokens that Apps were issued, and whose turn it is.
 * A reply is used again only when the forge says that it still holds, so none is ever stale.
 */
export class ResponseCache {
  private readonly replies: LRUCache<string, KeptReply>;
  private readonly appTokens = new LRUCache<string, Credential>({ max: MAX_APP_TOKENS, ttl: APP_TOKEN_MS });
  private readonly lastInLine = new Map<string, Promise<unknown>>();

  constructor(maxBytes: number = MAX_BYTES) {
    this.replies = new LRUCache({
      maxSize: maxBytes,
      sizeCalculation: ({ headers, body }, key) => key.length + JSON.stringify(headers).length + body.length,
    });
  }

  reply(key: ReplyKey): KeptReply | undefined {
    return this.replies.get(textOf(key));
  }

  keep(key: ReplyKey, reply: KeptReply): void {
    this.replies.set(textOf(key), reply);
  }

  /** A new token would cost two requests, and could use none of the replies that the old one got. */
  appToken(key: string, issue: () => Promise<Credential>): Promise<Credential> {
    return this.inTurn(key, async () => {
      const kept = this.appTokens.get(key);
      if (kept) return kept;
      const issued = await issue();
      this.appTokens.set(key, issued);
      return issued;
    });
  }

  /** For a token that the forge no longer knows. */
  forgetToken(token: string): void {
    for (const [key, kept] of [...this.appTokens.entries()]) if (kept.token === token) this.appTokens.delete(key);
  }

  /** Starts `work` once all earlier work in that `line` has ended, in whatever way. */
  async inTurn<Result>(line: string, work: () => Promise<Result>): Promise<Result> {
    const turn = (this.lastInLine.get(line) ?? Promise.resolve()).then(work, work);
    this.lastInLine.set(line, turn);
    try {
      return await turn;
    } finally {
      if (this.lastInLine.get(line) === turn) this.lastInLine.delete(line);
    }
  }
}

function textOf({ url, accept = '', token = '' }: ReplyKey): string {
  return [createHash('sha256').update(token).digest('base64'), accept, url].join(' ');
}
