import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { BadInput, MAX_INPUT_BYTES, messageOf } from '@slipway/contracts';

/** Reads no further than the limit, so that an endless input is refused at once. */
export async function readText(stream: Readable, name: string, maxBytes = MAX_INPUT_BYTES): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > maxBytes) {
      throw new BadInput(
        `${name} is larger than the limit of ${maxBytes / 1_000_000} MB; shorten it, or split the work.`,
      );
    }
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.includes(0) || !isUtf8(bytes)) throw new BadInput(`${name} is not UTF-8 text; save it as UTF-8.`);
  return new TextDecoder().decode(bytes);
}

export async function readTextFile(path: string, maxBytes?: number): Promise<string> {
  try {
    return await readText(createReadStream(path), path, maxBytes);
  } catch (error) {
    if (error instanceof BadInput) throw error;
    const problem =
      (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'does not exist' : `cannot be read (${messageOf(error)})`;
    throw new BadInput(`The file ${path} ${problem}; check the path.`);
  }
}
