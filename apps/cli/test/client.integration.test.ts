import { once } from 'node:events';
import { createServer } from 'node:http';
import { useCleanup } from '@slipway/testkit';
import { detail } from '@slipway/workflow';
import { Story } from '../../../packages/workflow/test/fixtures';
import { Client } from '../src/client/client';

const defer = useCleanup(afterEach);

test('a run from a server of version 1 gets its next action from the text', async () => {
  const { run } = new Story();
  const answer = { ...detail(run), next: `slipway diff ${run.id} | git apply`, submission: 'joined', sequence: 1 };
  const server = createServer((_, response) => response.end(JSON.stringify(answer))).listen(0, '127.0.0.1');
  defer(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const client = new Client({ address: { url: `http://127.0.0.1:${server.address().port}`, token: 't' } });

  const runs = await Promise.all([client.run(run.id), client.submit({}), client.steer(run.id, 'resume', {})]);

  expect(runs.map(({ next_action }) => next_action)).toEqual(Array(3).fill({ type: 'apply_patch', run_id: run.id }));
});
