import { ErrorCode, NatsError } from 'nats';

/** JetStream's code for having no leader just now. */
const TEMPORARILY_UNAVAILABLE = 10_008;
const UNANSWERED: readonly string[] = [ErrorCode.Timeout, ErrorCode.NoResponders];

export class Unreachable extends Error {
  constructor() {
    super('NATS cannot be reached.');
  }
}

/** Whether NATS was down, frozen or without its streams. That passes by itself, unlike a full store. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof NatsError)) return error instanceof Unreachable;
  return error.api_error ? error.api_error.err_code === TEMPORARILY_UNAVAILABLE : UNANSWERED.includes(error.code);
}
