import { BadInput, clip, messageOf, oneLine, type Refusal } from '@slipway/contracts';

/** The request has no token that is valid. */
export class Unauthorized extends Error {
  override readonly name: string = 'Unauthorized';
}

/** The token lacks a scope. */
export class Forbidden extends Error {
  override readonly name: string = 'Forbidden';
}

/** The token is over a limit. Nothing was done, so any request can be sent again. */
export class TooMany extends Error {
  override readonly name: string = 'TooMany';

  constructor(
    message: string,
    readonly retryAfterS: number,
  ) {
    super(message);
  }
}

export class NotFound extends Error {
  override readonly name: string = 'NotFound';
}

/** The run's state does not allow what was asked. */
export class Refused extends Error {
  override readonly name: string = 'Refused';

  /** `refusal` is the message as data, where the state machine gave it. */
  constructor(
    message: string,
    readonly refusal?: Refusal,
  ) {
    super(message);
  }
}

/** Something that the answer depends on has failed or is down. Asking again later may work. */
export class Unavailable extends Error {
  override readonly name: string = 'Unavailable';
}

/** The state machine failed on this run and input, and would fail on them again. */
export class Undecidable extends Error {
  override readonly name: string = 'Undecidable';

  constructor(what: string, cause: unknown) {
    super(`${what} (${clip(oneLine(messageOf(cause)), 300)}).`, { cause });
  }
}

/** Whether the state machine would fail on the same input again, so that a retry is of no use. */
export function isPermanent(error: unknown): error is Error {
  return error instanceof Undecidable || error instanceof Refused || error instanceof BadInput;
}
