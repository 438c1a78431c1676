// A user who has Node and git, and nothing of Slipway: no checkout, no cache and no key.
import { chmodSync, chownSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fromCondaForge, programsEnv, tempDir } from '@slipway/testkit';
import { execa } from 'execa';

const NOBODY = 65_534;

// The usual cache is in a home that others cannot enter, and this Node works only where it was installed.
const nodes = tempDir('nodes');
chmodSync(nodes, 0o755);

export async function newUser({ node, root }: { node: number; root: boolean }) {
  if (process.getuid?.() !== 0) throw new Error('This suite installs as root and as another user, so run it as root.');
  const home = tempDir('user');
  const prefix = join(home, 'prefix');
  mkdirSync(prefix);
  const { SLIPWAY_CACHE, npm_config_userconfig, npm_config_cache, ...network } = programsEnv();
  const nodeBin = await fromCondaForge(`node-${node}`, [`nodejs=${node}`], nodes);
  const PATH = [join(prefix, 'bin'), nodeBin, '/usr/bin', '/bin', '/usr/sbin'].join(':');
  // Root shares this machine's caches, which saves time. The other user fetches everything.
  const caches = root ? { SLIPWAY_CACHE, npm_config_userconfig, npm_config_cache } : {};
  const env = { ...network, ...caches, PATH, HOME: home, npm_config_prefix: prefix };
  const uid = root ? 0 : NOBODY;
  for (const dir of [home, prefix]) chownSync(dir, uid, uid);
  return {
    home,
    /** Rejects unless the command succeeds. */
    sh: (command: string, ...args: string[]) =>
      execa('sh', ['-ec', command, 'sh', ...args], {
        cwd: home,
        env,
        extendEnv: false,
        uid,
        gid: uid,
        stdin: 'ignore',
      }),
  };
}

export type User = Awaited<ReturnType<typeof newUser>>;
