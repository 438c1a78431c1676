import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { BLOB_BUCKET, type BlobRef, type Blobs } from '@slipway/contracts';
import * as z from 'zod';
import type { Connection } from './connection';
import { readStored } from './stored';

// Objects are stored in the format of the NATS object store, but not through the client's implementation of it. That
// holds a whole file in memory, and waits for ever on an object whose chunks have expired. It also needs the rights to
// purge the bucket and to make push consumers, with which a worker could send its own bytes to another queue.

export const OBJECT_STREAM = `OBJ_${BLOB_BUCKET}`;
export const OBJECT_SUBJECTS = { chunks: `$O.${BLOB_BUCKET}.C`, meta: `$O.${BLOB_BUCKET}.M` } as const;

const CHUNK_BYTES = 256 * 1024;

const Meta = z.object({ nuid: z.uuid(), chunks: z.int(), metadata: z.object({ first_sequence: z.coerce.number() }) });

/** The store has lost the object, or a part of it. */
export class ObjectGone extends Error {
  override readonly name: string = 'ObjectGone';

  constructor(ref: BlobRef) {
    super(`The object store no longer has ${ref}.`);
  }
}

function paddedBase64Url(bytes: Buffer): string {
  return bytes.toString('base64').replaceAll('+', '-').replaceAll('/', '_');
}

function metaSubject(ref: BlobRef): string {
  return `${OBJECT_SUBJECTS.meta}.${paddedBase64Url(Buffer.from(ref))}`;
}

/** The name ends in the hash of the content, so nobody can put other content in its place. */
export async function putObject(
  connection: Connection,
  runId: string,
  content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<BlobRef> {
  const nuid = randomUUID();
  const hash = createHash('sha256');
  const chunkBytes = Math.min(CHUNK_BYTES, connection.maxBytes);
  const sequences: number[] = [];
  let size = 0;
  for await (const piece of content) {
    hash.update(piece);
    size += piece.length;
    for (let start = 0; start < piece.length; start += chunkBytes) {
      const chunk = piece.subarray(start, start + chunkBytes);
      const stored = await connection.request(() => connection.js.publish(`${OBJECT_SUBJECTS.chunks}.${nuid}`, chunk));
      sequences.push(stored.seq);
    }
  }
  const digest = hash.digest();
  const name = `${runId}/${digest.toString('hex')}`;
  const meta = {
    name,
    bucket: BLOB_BUCKET,
    nuid,
    size,
    chunks: sequences.length,
    digest: `SHA-256=${paddedBase64Url(digest)}`,
    mtime: new Date().toISOString(),
    metadata: { first_sequence: String(sequences[0] ?? 0) },
  };
  await connection.request(() => connection.js.publish(metaSubject(name), JSON.stringify(meta)));
  return name;
}

/** Throws ObjectGone, which may be after the last chunk. */
export async function* readObject(connection: Connection, ref: BlobRef): AsyncGenerator<Uint8Array> {
  const stored = await readStored(connection, OBJECT_STREAM, { last_by_subj: metaSubject(ref) });
  const meta = Meta.safeParse(stored?.json()).data;
  if (!meta) throw new ObjectGone(ref);
  const hash = createHash('sha256');
  let seq = meta.metadata.first_sequence;
  for (let index = 0; index < meta.chunks; index++) {
    const chunk = await readStored(connection, OBJECT_STREAM, {
      seq,
      next_by_subj: `${OBJECT_SUBJECTS.chunks}.${meta.nuid}`,
    });
    if (!chunk) throw new ObjectGone(ref);
    hash.update(chunk.data);
    seq = chunk.seq + 1;
    yield chunk.data;
  }
  if (!ref.endsWith(`/${hash.digest('hex')}`)) throw new ObjectGone(ref);
}

export function blobsOf(connection: Connection, runId: string): Blobs {
  return {
    async putFile(path) {
      async function* content(): AsyncGenerator<Uint8Array> {
        yield* createReadStream(path, { highWaterMark: CHUNK_BYTES });
      }
      return putObject(connection, runId, content());
    },
    async getFile(ref, path) {
      try {
        await pipeline(readObject(connection, ref), createWriteStream(path));
        return true;
      } catch (error) {
        await rm(path, { force: true });
        if (error instanceof ObjectGone) return false;
        throw error;
      }
    },
  };
}
