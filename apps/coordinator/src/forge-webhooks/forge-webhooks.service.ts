import { Inject, Injectable } from '@nestjs/common';
import { Unavailable } from '../common/errors';
import { type CoordinatorOptions, OPTIONS } from '../options/options';
import { WatchesService } from '../watches/watches.service';
import { readWebhook } from './read-webhook';
import type { ForgeMessage } from './signature';

/** A webhook only brings the next look at the forge forward, so one that is lost or repeated does no harm. */
@Injectable()
export class ForgeWebhooksService {
  constructor(
    @Inject(OPTIONS) private readonly options: CoordinatorOptions,
    @Inject(WatchesService) private readonly watches: WatchesService,
  ) {}

  async receive(message: ForgeMessage): Promise<void> {
    // The sender is not known yet, so it must not be told what is wrong with the file.
    const { forges } = await this.options.loadConfig().catch((cause: unknown) => {
      throw new Unavailable("The configuration cannot be read; see the coordinator's log.", { cause });
    });
    const subject = readWebhook(message, forges);
    if (subject) await this.watches.hurry(subject);
  }
}
