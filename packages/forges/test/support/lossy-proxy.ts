import { once } from 'node:events';
import { createServer, request } from 'node:http';

/** Passes requests on to a forge, and loses the reply to every write once the forge has carried that out. */
export async function startLossyProxy(forgeUrl: string) {
  const server = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    const passed = request(forgeUrl + incoming.url, { method, headers }, (reply) => {
      if (method === 'GET') reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
      else reply.resume().on('end', () => outgoing.destroy());
    });
    incoming.pipe(passed);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
