import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir, useCleanup } from '@slipway/testkit';
import { writeFile } from '../harness';
import { startNetwork } from './network';
import { installAgentPrograms } from './programs';
import { inOrder, makeAgentUser, openSession } from './session';

const defer = useCleanup(afterEach);
beforeAll(() => makeAgentUser(), 600_000);

/** What a command of Codex prints where Slipway has no sandbox. */
async function runCommand(shell, { writes, pathDirs = [] }) {
  const network = await startNetwork(inOrder({ shell }));
  defer(network.stop);
  const env = await makeAgentUser(network.variables, pathDirs);
  const spec = { use: 'codex', model: 'scripted', base_url: `${network.url}/v1` };
  const { send } = await openSession({ env, spec, writes, sandbox: 'off' });
  expect(await send()).toEqual({ type: 'answered', text: 'Done.' });
  return { printed: network.model.requests[1].toolResults[0], env };
}

describe.each([
  ['a coder', true],
  ['a read-only role', false],
])('%s', (_, writes) => {
  test('can run commands where user namespaces are blocked', async () => {
    const bin = tempDir('bin');
    const blocked = 'bwrap --dev-bind / / --unshare-user --disable-userns --cap-drop ALL';
    writeFile(join(bin, 'codex'), `#!/bin/sh\nexec ${blocked} ${await installAgentPrograms()}/codex "$@"\n`);

    const { printed } = await runCommand('cat README.md', { writes, pathDirs: [bin] });

    expect(printed).toContain('A shop.');
  });

  test("can write to the caches, TMPDIR and HOME in Codex's own sandbox, which still confines it", async () => {
    // Codex's sandbox leaves /tmp open.
    const outsideDir = mkdtempSync('/var/tmp/slipway-test-');
    defer(() => rmSync(outsideDir, { recursive: true }));
    const outside = join(outsideDir, 'file');
    const folders = '"$npm_config_cache" "$CARGO_HOME" "$CARGO_HOME/registry" "$TMPDIR" "$HOME"';
    const shell = `touch ${outside}; for dir in ${folders}; do mkdir -p "$dir/new" && printf +; done`;

    const { printed } = await runCommand(shell, { writes });

    expect(printed).toContain('+++++');
    expect(existsSync(outside)).toBe(false);
  });
});
