// Against a stand-in for the server's feeds, which lets a test choose when each record can be read.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { useCleanup } from '@slipway/testkit';
import { toCloudEvent } from '@slipway/contracts';
import { Client } from '../src/client/client';
import { Watch } from '../src/follow/watch';

const defer = useCleanup(afterEach);
const at = (second) => new Date(second * 1000).toISOString();
const NAMES = Array.from({ length: 50 }, (_, index) => `repo-${index}`);

function eventOf(run_id, sequence, name, data = {}) {
  return toCloudEvent({ run_id, sequence, name, data, time: at(sequence), actor: 'slipway' });
}

function traceOf(run_id, position) {
  return {
    id: `${position}`,
    run_id,
    job_id: 'j',
    label: 'code',
    time: at(100 + position),
    kind: 'log',
    text: `${position}`,
    position,
  };
}

test(
  'each line of 50 children is shown once, ' + 'and those that no stream brought come in the order of their times',
  async () => {
    const records = {
      'parent/events': NAMES.map((name, index) =>
        eventOf('parent', index + 1, 'child.started', { name, run_id: name }),
      ),
    };
    NAMES.forEach((name, index) => (records[`${name}/logs`] = [traceOf(name, index + 1)]));
    const streams = new Map();
    const server = createServer((request, response) => {
      const url = new URL(request.url, 'http://localhost');
      const feed = url.pathname.replace('/api/v1/runs/', '');
      const after = Number(url.searchParams.get('after'));
      const page = (records[feed] ?? []).filter(({ position, sequence }) => Number(position ?? sequence) > after);
      if (request.headers.accept !== 'text/event-stream') return response.end(JSON.stringify(page));
      response.write(`:\n\n${page.map((item) => `data: ${JSON.stringify(item)}\n\n`).join('')}`);
      streams.set(feed, response);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    defer(() => server.close().closeAllConnections());
    const address = { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, token: 'none' };
    let state = 'coding';
    const client = Object.assign(new Client({ address, reconnect: async () => '' }), { run: async () => ({ state }) });

    const shown = [];
    function show(line) {
      if (shown.push(line) !== NAMES.length) return;
      NAMES.forEach((name, index) => records[`${name}/logs`].push(traceOf(name, 100 - index)));
      state = 'completed';
      streams.get('parent/events').write(`data: ${JSON.stringify(eventOf('parent', 51, 'run.completed'))}\n\n`);
    }
    await new Watch(client, 'parent', {
      child: (name) => ({ trace: ({ text }) => show(`${name} ${text}`) }),
    }).untilStopped();

    expect(shown.slice(0, 50).sort()).toEqual(NAMES.map((name, index) => `${name} ${index + 1}`).sort());
    expect(shown.slice(50)).toEqual(NAMES.map((name, index) => `${name} ${100 - index}`).reverse());
  },
);
