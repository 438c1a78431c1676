import type { BlobRef } from '@slipway/contracts';
import type { StoredMsg } from 'nats';
import * as z from 'zod';
import { parse, Unreadable } from './codec';
import type { Connection } from './connection';
import { OBJECT_STREAM, OBJECT_SUBJECTS } from './objects';
import { readStored } from './stored';

/** Chunks are stored before the entry that names them, but never this long before. */
const LONGEST_UPLOAD_MS = 86_400_000;

const Entry = z.object({ name: z.string(), nuid: z.uuid() });

export interface PruneOptions {
  /** Objects stored since then stay. */
  before: Date;
  isNeeded(ref: BlobRef): Promise<boolean>;
  signal: AbortSignal;
}

function entryOf({ data }: StoredMsg): z.infer<typeof Entry> | null {
  try {
    return parse(Entry, data);
  } catch (error) {
    if (error instanceof Unreadable) return null;
    throw error;
  }
}

/** Removes the old objects that are not needed, and what broken uploads left. Gives the number of objects removed. */
export async function pruneObjects(connection: Connection, pruning: PruneOptions): Promise<number> {
  const next = async (start: string, seq: number, beforeMs: number): Promise<StoredMsg | null> => {
    pruning.signal.throwIfAborted();
    const message = await readStored(connection, OBJECT_STREAM, { seq, next_by_subj: `${start}.>` });
    return message && message.time.getTime() < beforeMs ? message : null;
  };
  const purge = async (filter: string, seq?: number): Promise<void> => {
    // NATS stores a message whose subject holds a wildcard, which as a filter would match every object.
    if (/[*>]/.test(filter)) return;
    await connection.request(() => connection.manager.streams.purge(OBJECT_STREAM, { filter, ...(seq && { seq }) }));
  };

  const cutOff = pruning.before.getTime();
  /** For the chunks of each object that stays, where its entry is. */
  const kept = new Map<string, number>();
  let removed = 0;
  for (let seq = 1, message; (message = await next(OBJECT_SUBJECTS.meta, seq, cutOff)); seq = message.seq + 1) {
    const entry = entryOf(message);
    const chunks = entry && `${OBJECT_SUBJECTS.chunks}.${entry.nuid}`;
    if (chunks && (await pruning.isNeeded(entry.name))) {
      kept.set(chunks, message.seq);
      continue;
    }
    if (chunks) await purge(chunks);
    // The same content may have been stored again since, under the same subject.
    await purge(message.subject, message.seq + 1);
    removed++;
  }
  for (let seq = 1, chunk; (chunk = await next(OBJECT_SUBJECTS.chunks, seq, cutOff - LONGEST_UPLOAD_MS));) {
    if (!kept.has(chunk.subject)) await purge(chunk.subject);
    seq = (kept.get(chunk.subject) ?? chunk.seq) + 1;
  }
  return removed;
}
