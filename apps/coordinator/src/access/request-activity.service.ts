import { Injectable } from '@nestjs/common';
import type { Bearer } from '@slipway/contracts';

/** When the API was last in use. The embedded stack goes by it to stop when it is idle. */
@Injectable()
export class RequestActivity {
  private openRequests = 0;
  private lastEndedAt = Date.now();
  private lastSessionAt = 0;

  began(caller: Bearer): void {
    this.openRequests++;
    if (caller.session) this.lastSessionAt = Date.now();
  }

  ended(): void {
    this.openRequests--;
    this.lastEndedAt = Date.now();
  }

  lastRequestAt(): number {
    return this.openRequests > 0 ? Date.now() : this.lastEndedAt;
  }

  lastSessionRequestAt(): number {
    return this.lastSessionAt;
  }
}
