import { applyDecorators, UseFilters } from '@nestjs/common';
import { type CustomTransportStrategy, MessagePattern, Server } from '@nestjs/microservices';
import { isObservable, lastValueFrom, throwError } from 'rxjs';
import type { Subscription } from './pull';

/** Calls the controller method for `pattern`, and settles as it does. */
export type Dispatch = (pattern: string, payload: unknown, context: unknown) => Promise<unknown>;

/** Marks a controller method as the handler of `pattern`, and keeps its errors, which Nest would otherwise replace. */
export function OnMessage(pattern: string): MethodDecorator {
  return applyDecorators(MessagePattern(pattern), UseFilters({ catch: (error: unknown) => throwError(() => error) }));
}

/** Feeds Nest's controllers from JetStream. Nest's own NATS transport delivers at most once, and so loses messages. */
export class JetStreamServer extends Server implements CustomTransportStrategy {
  private subscriptions: Subscription[] = [];

  constructor(private readonly subscribe: (dispatch: Dispatch) => Subscription[]) {
    super();
  }

  listen(ready: () => void): void {
    this.subscriptions = this.subscribe((pattern, payload, context) => this.dispatch(pattern, payload, context));
    ready();
  }

  async close(): Promise<void> {
    await Promise.all(this.subscriptions.map((subscription) => subscription.stop()));
  }

  on(): never {
    throw new Error('The JetStream transport has no events of its own; listen to the bus.');
  }

  unwrap(): never {
    throw new Error('The NATS client stays inside @slipway/bus.');
  }

  // Not `handleEvent`, which swallows a handler's failure: the message would be acknowledged.
  private async dispatch(pattern: string, payload: unknown, context: unknown): Promise<unknown> {
    const handler = this.getHandlerByPattern(pattern);
    if (!handler)
      throw new Error(`This service has no handler for "${pattern}"; run the same version of every service.`);
    const answer: unknown = await handler(payload, context);
    return isObservable(answer) ? lastValueFrom(answer, { defaultValue: undefined }) : answer;
  }
}
