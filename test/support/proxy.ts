// A loopback HTTP proxy. A test can list a server's requests, hold one, or answer it in the server's place.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type OutgoingHttpHeaders, request as send } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { latch } from './slipway';

export interface Reply {
  status: number;
  headers?: OutgoingHttpHeaders;
  body?: Buffer | string;
}

/** `forward` passes the request on to the server. */
type Handler = (forward: () => Promise<Reply>) => Reply | Promise<Reply>;

export async function startProxy(target: string) {
  /** Each `line` is like `GET /path?query`. `secret` is the token or password that came with it. */
  const requests: { line: string; secret: string; time: number }[] = [];
  const rules: { pattern: RegExp; handler: Handler }[] = [];

  async function answer(request: IncomingMessage): Promise<Reply> {
    const { method, url, headers } = request;
    const line = `${method} ${url}`;
    const [scheme, value = ''] = headers.authorization?.split(' ') ?? [];
    requests.push({ line, secret: scheme === 'Basic' ? atob(value).replace(/^[^:]*:/, '') : value, time: Date.now() });
    const body = await buffer(request);
    const forward = async () => {
      const [response] = await once(send(target + url, { method, headers, agent: false }).end(body), 'response');
      return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
    };
    // Git asks once with no login, only to be told that it needs one.
    const index = value ? rules.findIndex(({ pattern }) => pattern.test(line)) : -1;
    return index === -1 ? forward() : rules.splice(index, 1)[0]!.handler(forward);
  }

  const server = createServer((request, response) => {
    answer(request).then(
      ({ status, headers, body }) => response.writeHead(status, headers).end(body),
      () => response.destroy(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  /** Handles the next request that matches. */
  const onNext = (pattern: RegExp, handler: Handler) => void rules.push({ pattern, handler });

  /** Keeps the next request that matches from the server, or the server's answer from the client, until `release`. */
  function hold(what: 'request' | 'answer', pattern: RegExp) {
    const [reached, released] = [latch(), latch()];
    onNext(pattern, async (forward) => {
      const reply = what === 'answer' ? await forward() : null;
      reached.open();
      await released.opened;
      return reply ?? forward();
    });
    return { reached: reached.opened, release: released.open };
  }

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, requests, onNext, hold, stop: () => void server.close().closeAllConnections() };
}

export type Proxy = Awaited<ReturnType<typeof startProxy>>;
