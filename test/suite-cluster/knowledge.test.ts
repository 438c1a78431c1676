import { findStack } from '../../apps/cli/src/stack/index';
import { GOOD_WORK } from '../support/sample';
import { useSlipway } from '../support/slipway';

const GOTCHA = 'Subtracting floats loses cents, so round the result.';
const DECISION = 'Deployments wait for the mirror.';

const theirs = useSlipway();
const ours = useSlipway();

test('a gotcha reaches later runs of its repository only, and two servers sync to the same set', async () => {
  const coder = () => ({ write: GOOD_WORK, envelope: { learnings: [{ kind: 'Gotcha', text: GOTCHA }] } });
  const shop = ours.project({ scripts: { coder } });
  const other = ours.project();
  const there = (...args: string[]) => theirs.cli(['knowledge', ...args, '--repo', shop.repo.dir, '--json']);
  const prompts = (project) => project.callsOf('coder').map(({ prompt }) => prompt.includes(GOTCHA));

  expect(await shop.run()).toMatchObject({ status: 'SUCCESS' });
  await Promise.all([shop.runInput('Make subtract exact'), other.run(), there('add', DECISION, '--kind', 'decision')]);

  expect([prompts(shop), prompts(other)]).toEqual([[false, true], [false]]);

  const { url, token } = (await findStack(theirs.env))!;
  expect(await shop.command('knowledge', 'push', url)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('SLIPWAY_SYNC_TOKEN'),
  });
  ours.env.SLIPWAY_SYNC_TOKEN = token;
  expect(await shop.json('knowledge', 'push', url)).toEqual({ url, added: 1, removed: 0 });
  expect((await shop.command('knowledge', 'pull', url)).stdout).toBe(
    `Pulled from ${url}: 1 learning added, 0 removed.`,
  );

  const known = await shop.json('knowledge', 'list');
  expect(known.entries.map(({ kind, text }) => [kind, text])).toEqual([
    ['decision', DECISION],
    ['gotcha', GOTCHA],
  ]);
  expect(JSON.parse((await there('list')).stdout)).toEqual(known);
  const { id } = known.entries[0];
  expect((await shop.command('knowledge', 'remove', id.slice(0, 6))).stdout).toBe(`Removed ${id}: ${DECISION}`);
});
