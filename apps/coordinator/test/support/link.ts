import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A way to a server on loopback that a test can cut and restore. */
export async function openLink(serverUrl: string) {
  const target = new URL(serverUrl);
  const sockets = new Set();
  let open = true;
  const relay = createServer((near) => {
    if (!open) return near.destroy();
    const far = connect(Number(target.port), '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.setNoDelay().pipe(to);
      from.on('error', () => undefined).on('close', () => to.destroy());
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const url = new URL(serverUrl);
  url.port = relay.address().port;
  const cut = () => {
    open = false;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: url.href,
    cut,
    restore: () => (open = true),
    close() {
      cut();
      relay.close();
    },
  };
}
