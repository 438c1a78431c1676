import { join } from 'node:path';
import { fromCondaForge, tempDir } from '@slipway/testkit';
import { execa } from 'execa';

const PACKAGES = ['kubernetes-helm=4', 'kubernetes-server=1.34', 'kubernetes-client=1.34', 'etcd', 'docker-compose'];

export const BIN = await fromCondaForge('kubernetes', PACKAGES);

/** With an empty home and no variables, a tool knows of no cluster or engine but one that the test names. */
export const isolated = execa({ env: { HOME: tempDir('home') }, extendEnv: false });

export function tool(name: string, args: string[], input = '') {
  return isolated(join(BIN, name), args, { input });
}
