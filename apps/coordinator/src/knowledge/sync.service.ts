import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import {
  BadInput,
  clip,
  type KnowledgePage,
  type KnowledgeRecord,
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
import { localHolder } from './local-holder';
import { storableLine } from '../common/text';

/** How long a request for the state waits for an exchange that is under way. */
const STATE_WAIT_MS = 5000;

export const SYNC_OFF: SyncState = { status: 'off', url: null, at: null, error: null };

type Direction = 'push' | 'pull';

/** Exchanges knowledge with the server that the configuration names. `file` is a run's own configuration file. */
@Injectable()
export class SyncService implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly stopping = new AbortController();
  private readonly underWay = new Set<Promise<void>>();
  private readonly exchanges = new Map<string, () => Promise<void>>();

  constructor(
    @Inject(KnowledgeRepository) private readonly store: KnowledgeRepository,
    @Inject(OPTIONS) private readonly options: CoordinatorOptions,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  onApplicationBootstrap(): void {
    this.syncInBackground(['start'], null);
  }

  /** Syncs if the configuration asks for that at one of these moments. A failure is only logged. */
  syncInBackground(moments: SyncMoment[], file: string | null): void {
    if (moments.length === 0 || this.stopping.signal.aborted) return;
    const syncing: Promise<void> = this.syncIfWanted(moments, file)
      .catch((error: unknown) => this.log.warn({ error: messageOf(error) }, 'Could not sync knowledge.'))
      .finally(() => this.underWay.delete(syncing));
    this.underWay.add(syncing);
  }

  /** Answers another server that pulls from this one. */
  page(after: string | null): Promise<KnowledgePage> {
    return localHolder(this.store, this.options).page(after);
  }

  /** Answers another server that pushes to this one. */
  async merge(records: KnowledgeRecord[]): Promise<Merged> {
    const merged = await localHolder(this.store, this.options).merge(records);
    if (merged.added + merged.removed > 0) this.syncInBackground(['change'], null);
    return merged;
  }

  async transfer(direction: Direction, file: string | null): Promise<Merged & { url: string }> {
    const peer = await this.peer(file);
    if (!peer)
      throw new BadInput('No server to sync with is named; give its URL, or set knowledge_sync in the configuration.');
    return { url: peer.url, ...(await this.recordOutcome(peer, () => this.move(direction, peer, false))) };
  }

  async state(file: string | null): Promise<SyncState> {
    const peer = await this.peer(file);
    if (!peer) return SYNC_OFF;
    const settled = await Promise.race([Promise.all(this.underWay), sleep(STATE_WAIT_MS, null, { ref: false })]);
    const last = await this.store.lastSync(peer.url);
    const status = !settled ? 'syncing' : !last ? 'never' : last.error === null ? 'synced' : 'failed';
    return { status, url: peer.url, at: last?.at.toISOString() ?? null, error: last?.error ?? null };
  }

  async onApplicationShutdown(): Promise<void> {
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
    const exchange = this.exchanges.get(key) ?? coalesced(() => this.recordOutcome(peer, bothWays));
    this.exchanges.set(key, exchange);
    await exchange();
  }

  private move(direction: Direction, { url, token_env }: SyncConfig, automatic: boolean): Promise<Merged> {
    const own = localHolder(this.store, this.options, { automatic });
    const other = remoteHolder({ url, variable: token_env, env: process.env, signal: this.stopping.signal });
    return direction === 'push' ? transferKnowledge(own, other) : transferKnowledge(other, own);
  }

  private async recordOutcome<Result>({ url }: SyncConfig, exchange: () => Promise<Result>): Promise<Result> {
    try {
      const result = await exchange();
      await this.store.recordSync(url, null);
      return result;
    } catch (error) {
      const reason = clip(storableLine(messageOf(error)), 600);
      await this.store.recordSync(url, reason);
      throw error instanceof BadInput ? error : new Unavailable(reason, { cause: error });
    }
  }
}
