import {
  type BaseResourceOptions,
  createRequesterFn,
  type RequestOptions,
  type ResponseBodyTypes,
} from '@gitbeaker/requester-utils';
import { jsonOf, type Send } from '../../http';

export const PAGE_SIZE = 100;

export function gitbeakerOptions(host: string, send: Send): BaseResourceOptions<false> {
  return { host, requesterFn: requesterOver(send), queryTimeout: null, rateLimits: {} };
}

/** Gitbeaker's own requester repeats a write after a 502 without looking, and takes its token along on a redirect. */
function requesterOver(send: Send): ReturnType<typeof createRequesterFn> {
  return createRequesterFn(
    (_, request) => Promise.resolve(request),
    async (endpoint, request) => {
      const { prefixUrl, searchParams, method, headers, body } = request as RequestOptions & { body?: string };
      // The prefix of some resources ends in a slash, and that of others does not.
      const root = prefixUrl?.replace(/\/?$/, '/');
      const response = await send(`${root}${endpoint}${searchParams ? `?${searchParams}` : ''}`, {
        method,
        headers,
        body,
      });
      const data = (await jsonOf(response)) ?? {};
      return {
        status: response.status,
        headers: Object.fromEntries(response.headers),
        body: data as ResponseBodyTypes,
      };
    },
  );
}
