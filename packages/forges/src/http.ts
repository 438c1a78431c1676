import { JobFailed, messageOf } from '@slipway/contracts';
import * as z from 'zod';
import type { Credential } from './secrets';
import { Refused, TransientError } from './errors';
import { errorFor, type ErrorResponse } from './http-errors';
import { fetchViaProxy } from './proxy';
import type { KeptReply, ResponseCache } from './response-cache';

export interface RequestOptions {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  /** For a GET of a file that the forge may keep on another host. One redirect there is followed, with no token. */
  download?: boolean;
}

/** Like fetch, but it resolves only with a success that has arrived whole, and rejects with an error of errors.ts. */
export type Send = (url: string, request?: RequestOptions) => Promise<Response>;

const TIMEOUT_MS = 30_000;
const MAX_REDIRECTS = 5;

export interface Sharing {
  /** With it, a GET is conditional if an earlier reply had an ETag. */
  cache?: ResponseCache | undefined;
  /** Whether a request waits until the cache's other requests to that forge have ended. */
  oneAtATime?: boolean | undefined;
}

type Exchanged = Pick<ErrorResponse, 'response' | 'text'>;

/**
 * The one place where a token is put into a request. The forges' clients never hold it, so their errors cannot show it.
 */
export function createSender(
  credential: Credential | null,
  env: NodeJS.ProcessEnv,
  lease?: AbortSignal,
  { cache, oneAtATime }: Sharing = {},
): Send {
  const hide = (text: string): string => (credential ? text.replaceAll(credential.token, '[token]') : text);

  async function exchange(url: URL, { method, headers, body }: RequestOptions): Promise<Exchanged> {
    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    try {
      const response = await fetchViaProxy(
        url,
        {
          method,
          body,
          headers: { ...headers, 'user-agent': 'slipway' },
          redirect: 'manual',
          signal: lease ? AbortSignal.any([lease, timeout]) : timeout,
        },
        env,
      );
      return { response, text: await response.text() };
    } catch (error) {
      if (error instanceof JobFailed) throw error;
      const why = timeout.aborted || lease?.aborted ? 'out of time' : rootCause(error);
      throw new TransientError(
        hide(`${url.origin} did not answer (${why}): check that it can be reached, and try again.`),
      );
    }
  }

  /** A success is a Response. Anything else is as it was exchanged. */
  async function askForge(url: URL, options: RequestOptions): Promise<Response | Exchanged> {
    const key = { url: url.href, accept: options.headers?.accept, token: credential?.token };
    const replies = (options.method ?? 'GET') === 'GET' && !options.download ? cache : undefined;
    const kept = replies?.reply(key);
    const headers = {
      ...options.headers,
      ...(kept?.headers.etag && { 'if-none-match': kept.headers.etag }),
      ...(credential && { authorization: `Bearer ${credential.token}` }),
    };
    const { response, text } = await exchange(url, { ...options, headers });

    const received = Object.fromEntries(response.headers);
    if (kept && response.status === 304) return replay(kept, received);
    if (credential && response.status === 401) cache?.forgetToken(credential.token);
    if (!response.ok) return { response, text };
    if (response.status === 200 && received.etag) replies?.keep(key, { headers: received, body: Buffer.from(text) });
    return new Response(text || null, { status: response.status, headers: received });
  }

  const askInTurn: typeof askForge = (url, options) =>
    cache && oneAtATime ? cache.inTurn(url.origin, () => askForge(url, options)) : askForge(url, options);

  /** The address is signed, and as good as a token for that file, so no error shows more than its host. */
  async function download(url: URL): Promise<Response> {
    const { response, text } = await exchange(url, {});
    if (response.ok) return new Response(text);
    const what = `${url.origin}, where the forge keeps a file, answered with ${response.status}`;
    if (response.status === 404) throw new Refused(404, `${what}: the file is gone.`);
    throw new TransientError(`${what}: check that it can be reached, and try again.`);
  }

  return async (address, options = {}) => {
    const first = new URL(address);
    const request = `${options.method ?? 'GET'} ${first.origin}${first.pathname}`;
    let url: URL | null = first;
    // A renamed repository redirects. fetch would turn a redirected POST into a GET, and follow it to any host.
    for (let hops = 0; hops <= MAX_REDIRECTS && url?.origin === first.origin; hops++) {
      const answer = await askInTurn(url, options);
      if (answer instanceof Response) return answer;
      const { response, text } = answer;
      const location = response.status >= 300 && response.status < 400 && response.headers.get('location');
      if (!location) throw errorFor({ request, response, text: hide(text), source: credential?.source });
      url = URL.parse(location, url.href);
    }
    const isCircle = url?.origin === first.origin;
    if (options.download && url && !isCircle && ['https:', first.protocol].includes(url.protocol)) return download(url);
    const where = isCircle ? 'in a circle' : `to ${url?.origin}, where no token is sent`;
    throw new JobFailed(
      'needs_person',
      hide(`${request} was redirected ${where}: correct the forge's url, then resume.`),
    );
  };
}

/** A 304 may bring newer headers, such as a link to a page that is new. Those about its own empty body do not count. */
function replay({ headers, body }: KeptReply, received: Record<string, string>): Response {
  const newer = Object.entries(received).filter(([name]) => !name.startsWith('content-'));
  return new Response(body.toString(), { headers: { ...headers, ...Object.fromEntries(newer) } });
}

/** Of fetch's errors only the innermost says anything, such as that a proxy refused the tunnel. */
function rootCause(error: unknown): string {
  const cause = z.object({ cause: z.unknown() }).safeParse(error).data?.cause;
  return (cause ? rootCause(cause) : '') || messageOf(error);
}

/** The body as JSON, or undefined if it is not. `parseReply` then says so. */
export function jsonOf(response: Response): Promise<unknown> {
  return response.json().catch(() => undefined);
}

export function parseReply<Reply>(schema: z.ZodType<Reply>, data: unknown): Reply {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const where = parsed.error.issues[0]?.path.join('.') || 'its top';
  throw new JobFailed(
    'needs_person',
    `The forge's reply is not what its API describes (at ${where}): ` +
      'check the type and url of its entry under "forges", then resume.',
  );
}

/**
 * Gathers numbered pages for as long as each links to a next. The link is not followed: behind a proxy it may name
 * another host.
 */
export async function allPages<Item>(
  get: (page: number) => Promise<{ items: Item[]; link?: string | null }>,
): Promise<Item[]> {
  const all: Item[] = [];
  for (let page = 1; ; page++) {
    const { items, link } = await get(page);
    all.push(...items);
    if (items.length === 0 || !link?.includes('rel="next"')) return all;
  }
}
