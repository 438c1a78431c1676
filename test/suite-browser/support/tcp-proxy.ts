// The connection between a browser and the server, on loopback, which a test can cut.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export async function startTcpProxy(target: string) {
  const sockets = new Set<Socket>();
  let connected = true;
  const server = createServer((near) => {
    if (!connected) return void near.destroy();
    const far = connect(Number(new URL(target).port), '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from);
      from.on('error', () => to.destroy()).on('close', () => to.destroy());
      from.pipe(to);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function cut() {
    connected = false;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    cut,
    reconnect: () => void (connected = true),
    stop() {
      cut();
      server.close();
    },
  };
}
