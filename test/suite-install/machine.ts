// A person who has Node and git, and nothing of Slipway: no checkout, no cache and no key.
import { chownSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fromCondaForge, programsEnv, tempDir } from '@slipway/testkit';
import { execa } from 'execa';

const NOBODY = 65_534;

/** The cache is in a home that others cannot enter. */
async function nodeFor(home: string, major: number): Promise<string> {
  const bin = await fromCondaForge(`node-${major}`, [`nodejs=${major}`]);
  await execa('cp', ['-a', dirname(bin), join(home, 'node')]);
  return join(home, 'node/bin');
}

export async function person({ node, root }: { node: number; root: boolean }) {
  if (process.getuid?.() !== 0) throw new Error('This suite installs as root and as another user, so run it as root.');
  const home = tempDir('person');
  const prefix = join(home, 'prefix');
  mkdirSync(prefix);
  const { SLIPWAY_CACHE, npm_config_userconfig, npm_config_cache, ...network } = programsEnv();
  const PATH = [join(prefix, 'bin'), await nodeFor(home, node), '/usr/bin', '/bin', '/usr/sbin'].join(':');
  // Root shares this machine's caches, which saves time. The other user fetches everything.
  const caches = root ? { SLIPWAY_CACHE, npm_config_userconfig, npm_config_cache } : {};
  // This Node looks for these files where it was installed, not beside its copy.
  const openssl = { OPENSSL_CONF: join(home, 'node/ssl/openssl.cnf'), SSL_CERT_FILE: join(home, 'node/ssl/cacert.pem') };
  const env = { ...openssl, ...network, ...caches, PATH, HOME: home, npm_config_prefix: prefix };
  const uid = root ? 0 : NOBODY;
  for (const dir of [home, prefix]) chownSync(dir, uid, uid);
  return {
    home,
    /** Rejects unless the command succeeds. */
    sh: (command: string, ...args: string[]) =>
      execa('sh', ['-ec', command, 'sh', ...args], { cwd: home, env, extendEnv: false, uid, gid: uid, stdin: 'ignore' }),
  };
}

export type Person = Awaited<ReturnType<typeof person>>;
