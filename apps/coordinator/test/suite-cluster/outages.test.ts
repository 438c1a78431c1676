import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { until, useCluster } from '../support/cluster';
import { HANDLERS } from '../support/jobs';

const cluster = useCluster();

/** Makes `move` meet a NATS that cannot be reached, and that comes back later. */
async function duringOutage(link, move) {
  link.cut();
  await sleep(100);
  const [moved] = await Promise.all([move(), sleep(500).then(() => link.restore())]);
  return moved;
}

test("a job's bundles wait for NATS to come back, so that its work is done once", async () => {
  const api = await cluster.coordinator();
  const link = await cluster.link(cluster.natsUrl);
  const read = [];
  async function code(job, context) {
    const output = await duringOutage(link, () => HANDLERS.code(job, context));
    await duringOutage(link, () => context.blobs.getFile(output.commit.bundle, join(context.dir, 'copy')));
    read.push(await readFile(join(context.dir, 'copy'), 'utf8'));
    return output;
  }
  await cluster.worker({ code }, { link });
  const { id } = await api.submit();

  await api.reaches(id, 'completed');

  expect(await api.eventTypes(id)).not.toContain('job.failed');
  expect(read).toEqual(['the bundle']);
});

test('a bundle waits for the streams to be made again, but not for a file that is missing', async () => {
  const api = await cluster.coordinator();
  const moves = [];
  async function code(job, context) {
    const path = join(context.dir, 'file');
    moves.push(await context.blobs.putFile(path).catch((error) => error.code));
    await writeFile(path, 'content');
    await cluster.streams.delete('OBJ_SLIPWAY_BLOBS');
    const [ref] = await Promise.all([context.blobs.putFile(path), sleep(200).then(() => cluster.coordinator())]);
    moves.push(await context.blobs.getFile(ref, path));
    return HANDLERS.code(job, context);
  }
  await cluster.worker({ code });
  await api.submit();

  await until(() => moves.length === 2);

  expect(moves).toEqual(['ENOENT', true]);
});
