import { buffer } from 'node:stream/consumers';
import { messageOf, NewerFormat, readableVersion } from '@slipway/contracts';
import { headers, type MsgHdrs } from 'nats';
import type * as z from 'zod';
import type { Connection } from './connection';
import { ObjectGone, putObject, readObject } from './objects';

/** Names the object that holds the body of a message too large for NATS. */
const BODY_HEADER = 'Slipway-Body';

/** A message that no later try could read either. */
export class Unreadable extends Error {
  override readonly name: string = 'Unreadable';
}

export interface Outgoing {
  subject: string;
  runId: string;
  body: unknown;
}

/** Resolves once a stream holds the message. */
export async function publish(connection: Connection, { subject, runId, body }: Outgoing): Promise<void> {
  const bytes = Buffer.from(JSON.stringify(body));
  if (bytes.length <= connection.maxBytes) {
    await connection.request(() => connection.js.publish(subject, bytes));
    return;
  }
  const reference = headers();
  reference.set(BODY_HEADER, await putObject(connection, runId, [bytes]));
  await connection.request(() => connection.js.publish(subject, undefined, { headers: reference }));
}

/** Throws NewerFormat for a message that a newer service may yet read, and Unreadable for any other fault. */
export function parse<Body>(schema: z.ZodType<Body>, bytes: Uint8Array): Body {
  try {
    const json: unknown = JSON.parse(new TextDecoder().decode(bytes));
    readableVersion(json, 'The message');
    return schema.parse(json);
  } catch (error) {
    if (error instanceof NewerFormat) throw error;
    throw new Unreadable(messageOf(error), { cause: error });
  }
}

export async function decode<Body>(
  connection: Connection,
  schema: z.ZodType<Body>,
  message: { data: Uint8Array; headers?: MsgHdrs | undefined },
): Promise<Body> {
  const ref = message.headers?.get(BODY_HEADER);
  try {
    return parse(schema, ref ? await buffer(readObject(connection, ref)) : message.data);
  } catch (error) {
    throw error instanceof ObjectGone ? new Unreadable(error.message, { cause: error }) : error;
  }
}

/** Passes on each readable message of a subject that no stream holds. */
export function listen<Body>(
  connection: Connection,
  subject: string,
  schema: z.ZodType<Body>,
  take: (body: Body) => void,
): void {
  connection.nats.subscribe(subject, {
    callback(subscriptionError, message) {
      try {
        if (subscriptionError) throw subscriptionError;
        take(parse(schema, message.data));
      } catch (error) {
        connection.log.warn({ subject, error: messageOf(error) }, 'Dropped a message that cannot be read.');
      }
    },
  });
}
