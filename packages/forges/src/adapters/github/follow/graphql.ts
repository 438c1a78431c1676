import { clip, oneLine } from '@slipway/contracts';
import * as z from 'zod';
import { Refused, TransientError } from '../../../errors';
import { jsonOf, parseReply } from '../../../http';
import { rateLimited } from '../../../http-errors';
import { type Api, lacking } from './api';

export interface Operation<Data> {
  document: string;
  data: z.ZodType<Data>;
  /** What a token needs for it. */
  permission: string;
}

const Problem = z.object({ type: z.string().optional(), message: z.string() });
const Envelope = z.object({ data: z.unknown().optional(), errors: z.array(Problem).optional() });

/** No GraphQL request can be conditional, so each one counts against the hourly limit. */
export async function graphql<Data>(api: Api, operation: Operation<Data>, variables: object): Promise<Data> {
  const response = await api.send(`${api.root.replace(/\/v3$/, '')}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query: operation.document, variables }),
  });
  // Errors come with the status 200, and maybe with a part of the data, which must not pass for the whole.
  const { data, errors = [] } = parseReply(Envelope, await jsonOf(response));
  if (errors.some(({ type }) => type?.startsWith('RATE_LIMIT'))) throw rateLimited(response.headers);
  if (errors[0]) throw errorOf(errors[0], operation.permission);
  return parseReply(operation.data, data);
}

function errorOf({ type, message }: z.infer<typeof Problem>, permission: string): Error {
  const what = `GitHub's GraphQL API answered with an error (${clip(oneLine(message), 300)})`;
  if (type === 'INSUFFICIENT_SCOPES' || /not accessible/i.test(message)) return lacking(permission);
  if (type === 'NOT_FOUND') return new Refused(404, `${what}: check that the token can see the repository.`);
  if (type === 'INTERNAL' || type === 'SERVICE_UNAVAILABLE' || /something went wrong/i.test(message))
    return new TransientError(`${what}: try again later.`);
  return new Refused(type === 'FORBIDDEN' ? 403 : 422, `${what}: settle that on the forge.`);
}
