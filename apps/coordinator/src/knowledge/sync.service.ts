import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import {
  BadInput,
  clip,
  type Merged,
  messageOf,
  remoteHolder,
  type SyncConfig,
  type SyncMoment,
  type SyncState,
  transferKnowledge,
} from '@slipway/contracts';
import type { Logger } from 'pino';
import { coalesced } from '../common/concurrency';
import { Unavailable } from '../common/errors';
import { type CoordinatorOptions, LOG, OPTIONS } from '../options/options';
import { KnowledgeRepository } from './knowledge.repository';
import { ownHolder } from './local-holder';
import { tidy } from './records';

/** How long a request for the state waits for an exchange that is under way. */
const STATE_WAIT_MS = 5000;

export const SYNC_OFF: SyncState = { status: 'off', url: null, at: null, error: null };

type Direction = 'push' | 'pull';

/** Exchanges knowledge with the server that the operator's configuration names. `file` is a run's own configuration. */
@Injectable()
export class SyncService {
  private readonly stopping = new AbortController();
  private readonly underWay = new Set<Promise<void>>();
  private readonly exchanges = new Map<string, () => Promise<void>>();

  constructor(
    @Inject(KnowledgeRepository) private readonly store: KnowledgeRepository,
    @Inject(OPTIONS) private readonly options: CoordinatorOptions,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  /** Syncs in the background if the configuration asks for it at one of these moments. Nothing waits for it or fails with it. */
  at(moments: SyncMoment[], file: string | null): void {
    if (moments.length === 0 || this.stopping.signal.aborted) return;
    const syncing: Promise<void> = this.syncIfWanted(moments, file)
      .catch((error: unknown) => this.log.warn({ error: messageOf(error) }, 'Could not sync knowledge.'))
      .finally(() => this.underWay.delete(syncing));
    this.underWay.add(syncing);
  }

  async transfer(direction: Direction, file: string | null): Promise<Merged & { url: string }> {
    const peer = await this.peer(file);
    if (!peer)
      throw new BadInput('No server to sync with is named; give its URL, or set knowledge_sync in the configuration.');
    return { url: peer.url, ...(await this.noted(peer, () => this.move(direction, peer, false))) };
  }

  async state(file: string | null): Promise<SyncState> {
    const peer = await this.peer(file);
    if (!peer) return SYNC_OFF;
    const settled = await Promise.race([Promise.all(this.underWay), sleep(STATE_WAIT_MS, null, { ref: false })]);
    const last = await this.store.lastSync(peer.url);
    const status = !settled ? 'syncing' : !last ? 'never' : last.error === null ? 'synced' : 'failed';
    return { status, url: peer.url, at: last?.at.toISOString() ?? null, error: last?.error ?? null };
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.underWay);
  }

  private async peer(file: string | null): Promise<SyncConfig | undefined> {
    return (await this.options.loadConfig(file ?? undefined)).knowledge_sync;
  }

  private async syncIfWanted(moments: SyncMoment[], file: string | null): Promise<void> {
    const peer = await this.peer(file);
    if (!peer?.on.some((moment) => moments.includes(moment))) return;
    const key = `${peer.token_env} ${peer.url}`;
    const bothWays = async (): Promise<void> => {
      await this.move('pull', peer, true);
      await this.move('push', peer, true);
    };
    const exchange = this.exchanges.get(key) ?? coalesced(() => this.noted(peer, bothWays));
    this.exchanges.set(key, exchange);
    await exchange();
  }

  private move(direction: Direction, { url, token_env }: SyncConfig, automatic: boolean): Promise<Merged> {
    const own = ownHolder(this.store, this.options, { automatic });
    const other = remoteHolder({ url, variable: token_env, env: process.env, signal: this.stopping.signal });
    return direction === 'push' ? transferKnowledge(own, other) : transferKnowledge(other, own);
  }

  private async noted<Result>({ url }: SyncConfig, exchange: () => Promise<Result>): Promise<Result> {
    try {
      const result = await exchange();
      await this.store.noteSync(url, null);
      return result;
    } catch (error) {
      const reason = clip(tidy(messageOf(error)), 600);
      await this.store.noteSync(url, reason);
      throw error instanceof BadInput ? error : new Unavailable(reason, { cause: error });
    }
  }
}
