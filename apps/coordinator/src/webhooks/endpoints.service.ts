import { Inject, Injectable } from '@nestjs/common';
import { messageOf, type WebhookEntry } from '@slipway/contracts';
import type { Logger } from 'pino';
import { type CoordinatorOptions, LOG, OPTIONS } from '../options/options';

const FRESH_MS = 10_000;

type Entries = readonly WebhookEntry[] | null;

/** The entries under `webhooks`, by configuration file. On the embedded stack each run may have its own. */
@Injectable()
export class EndpointsService {
  private readonly known = new Map<string | null, { readAt: number; entries: Promise<Entries> }>();

  constructor(
    @Inject(OPTIONS) private readonly options: CoordinatorOptions,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  /** While the file cannot be read, what it last said; null if it never could be. */
  of(file: string | null, { afresh = false } = {}): Promise<Entries> {
    const last = this.known.get(file);
    if (last && !afresh && Date.now() - last.readAt < FRESH_MS) return last.entries;
    const entries = this.options.loadConfig(file ?? undefined).then(
      ({ webhooks }) => webhooks,
      (error: unknown) => {
        this.log.warn(
          { error: messageOf(error) },
          'Could not read the configuration, so its webhooks stay as they were.',
        );
        return last?.entries ?? null;
      },
    );
    this.known.set(file, { readAt: Date.now(), entries });
    return entries;
  }
}
