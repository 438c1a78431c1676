import { JobFailed } from '@slipway/contracts';

/** An error that may go away on a retry. If the request was a write, the forge may have carried it out. */
export class TransientError extends JobFailed {
  constructor(message: string) {
    super('transient', message);
  }
}

/** The forge's state does not allow the write. As a rule another writer came first, and a retry sees what it did. */
export class Conflict extends TransientError {
  constructor(
    message: string,
    /** The forge's own words. */
    readonly reason: string,
  ) {
    super(message);
  }
}

export class RateLimited extends Error {
  override readonly name: string = 'RateLimited';

  constructor(readonly waitMs: number) {
    super(`The forge asks for a wait of ${waitMs} ms.`);
  }
}

export class Refused extends JobFailed {
  constructor(
    readonly status: number,
    message: string,
    /** The forge's own words, with no remedy. */
    readonly reason: string = message,
  ) {
    super('needs_person', message);
  }
}

/** Why the forge will not do what was asked. Null for any other error, and for a token that it does not know. */
export function refusalIn(error: unknown): string | null {
  return error instanceof Refused && error.status !== 401 ? error.reason : null;
}

/** Null where the forge answers 404. */
export async function nullIfNotFound<Found>(request: Promise<Found>): Promise<Found | null> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof Refused && error.status === 404) return null;
    throw error;
  }
}

/** Null where the forge will not tell this token. A token that it does not know at all is still an error. */
export async function nullIfRefused<Found>(request: Promise<Found>): Promise<Found | null> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof Refused && error.status !== 401) return null;
    throw error;
  }
}
