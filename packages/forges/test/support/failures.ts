import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { tempDir } from '@slipway/testkit';
import { openForge } from '../../src';
import { renewLease, forgeOf, spec } from './contract';
import type { LocalForge, Reply } from './local-forge';

/**
 * Tests of failures that a real server cannot be made to produce on demand. `limits` are rate-limit replies, each with
 * the seconds that it asks to wait.
 */
export function failureContract(start: () => Promise<LocalForge>, limits: [string, number, Reply][]) {
  let local: LocalForge;
  let head: string;
  const ensure = (lease = renewLease) => forgeOf(local).ensurePullRequest(spec, lease);

  beforeEach(async () => {
    local = await start();
    head = await local.push(spec.branch);
  });

  test.each([502, 0])('looks before writing again when a write that was done ends in %d', async (status) => {
    for (const write of [
      ensure,
      () => forgeOf(local).ensureStatus(head, { passed: true, description: 'Passed' }, renewLease),
    ]) {
      local.fault('POST', [status, 'Bad Gateway'], (request) => local.answer(request));
      await write();
    }
    expect([local.writes().length, local.pulls.length, local.marks.length]).toEqual([2, 1, 1]);
  });

  test('gives up on a forge that stays down, as a transient failure', async () => {
    for (let times = 0; times < 4; times++) local.fault('GET', [503, 'Unavailable']);
    await expect(ensure()).rejects.toMatchObject({ failure: 'transient', message: expect.stringContaining('503') });
  });

  test('closes a duplicate that a woken worker left', async () => {
    await ensure();
    await local.openByHand(spec.branch);
    expect(await ensure()).toMatchObject({ number: 1 });
    expect(local.pulls.map(({ state }) => state)).toEqual(['open', 'closed']);
  });

  test('waits until the forge has caught up with a push', async () => {
    local.lag = 3;
    expect(await ensure()).toMatchObject({ head });
    const next = await local.push(spec.branch);
    local.lag = 2;
    expect(await ensure()).toMatchObject({ head: next });
  });

  test.each(limits)('%s', async (_, seconds, reply) => {
    local.fault('POST', reply);
    let leases = 0;
    const outcome = await ensure(() => (leases++, renewLease())).catch((error) => error);
    const [refused, repeated] = local.writes();
    if (seconds < 30) {
      expect([outcome.head, leases]).toEqual([head, 2]);
      expect(repeated!.at - refused!.at).toBeGreaterThan(seconds * 1000 - 20);
    } else {
      expect([outcome.name, repeated]).toEqual(['JobParked', undefined]);
      expect(outcome.resumeAt.getTime()).toBeGreaterThanOrEqual(refused!.at + seconds * 1000);
      expect(outcome.resumeAt.getTime()).toBeLessThanOrEqual(Date.now() + seconds * 1000);
    }
  });

  test('goes on with a token that was replaced during the call', async () => {
    const token_file = join(tempDir('token'), 'token');
    writeFileSync(token_file, local.token);
    local.fault('POST', [401, { message: 'Expired' }], () => writeFileSync(token_file, (local.token = 'fresh-secret')));
    const forge = openForge({ url: local.url, forges: [{ ...local.entry, token_file }], env: {} })!;
    expect(await forge.ensurePullRequest(spec, renewLease)).toMatchObject({ head });
  });

  test('follows a redirect within the forge, and none that leaves it', async () => {
    const moved: Reply = [301, {}, {}];
    local.fault('POST', moved, ({ path }) => (moved[2]!.location = path));
    expect(await ensure()).toMatchObject({ head });
    const other = await start();
    local.fault('GET', [302, {}, { location: other.entry.url }]);
    await expect(ensure()).rejects.toMatchObject({
      failure: 'needs_person',
      message: expect.stringContaining('redirected'),
    });
    expect(other.requests).toEqual([]);
  });

  test('shows no token that a reply repeats, and names a reply that is no API', async () => {
    local.fault('GET', [400, { message: `Cannot use ${local.token}` }]);
    const shown = inspect(await ensure().catch((error) => error), { depth: null });
    expect(shown).toContain('Cannot use [token]');
    expect(shown).not.toContain(local.token);
    local.fault('GET', [200, '<html>Sign in</html>']);
    await expect(ensure()).rejects.toMatchObject({
      failure: 'needs_person',
      message: expect.stringContaining('type and url'),
    });
  });
}
