import { NatsError, type StoredMsg } from 'nats';
import type { Connection } from './connection';

export function isNotFound(error: unknown): boolean {
  return error instanceof NatsError && error.api_error?.code === 404;
}

/** Reads one message of a stream without consuming it. Null if the message, or the stream, is not there. */
export async function readStored(
  connection: Connection,
  stream: string,
  query: { last_by_subj: string } | { seq: number; next_by_subj: string },
): Promise<StoredMsg | null> {
  try {
    return await connection.request(() => connection.manager.streams.getMessage(stream, query));
  } catch (error) {
    if (isNotFound(error)) return null;
    throw error;
  }
}
