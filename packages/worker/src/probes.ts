import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { messageOf } from '@slipway/contracts';
import { collectDefaultMetrics, type Registry } from 'prom-client';

export async function serveProbes(
  address: { host: string; port: number },
  registry: Registry,
  isReady: () => boolean,
): Promise<Server> {
  collectDefaultMetrics({ register: registry });
  const server = createServer((request, response) => {
    const answer = (status: number, body: string, type = 'text/plain'): void =>
      void response.writeHead(status, { 'content-type': type }).end(body);
    switch (request.url?.split('?')[0]) {
      case '/healthz':
        return answer(200, 'ok\n');
      case '/readyz':
        return isReady() ? answer(200, 'ok\n') : answer(503, 'Draining, or not connected to NATS.\n');
      case '/metrics':
        return void registry.metrics().then(
          (text) => answer(200, text, registry.contentType),
          (error: unknown) => answer(500, `${messageOf(error)}\n`),
        );
      default:
        return answer(404, 'A worker answers /healthz, /readyz and /metrics.\n');
    }
  });
  await once(server.listen(address.port, address.host), 'listening');
  return server;
}
