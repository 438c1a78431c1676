import { join } from 'node:path';
import { diskBlobs, tempDir, TestRepo } from '@slipway/testkit';
import { locateRepo, openMirror } from '../src/index';

export function userEnv(more = {}) {
  return { PATH: process.env.PATH, HOME: tempDir('home'), GIT_CONFIG_NOSYSTEM: '1', ...more };
}

/** The mirror of a worker that has seen nothing yet, unless `rootDir` is given. */
export async function mirrorOf(
  location,
  { env = userEnv(), rootDir = tempDir('mirrors'), signal = new AbortController().signal } = {},
) {
  return openMirror({ repo: await locateRepo(location, '/', env), forges: [], rootDir, env, signal });
}

/** A workspace at the repository's head. `agent` drives it as an agent would. */
export async function workspaceOf(repo, options = {}) {
  const mirror = await mirrorOf(repo.dir, options);
  const base = repo.head();
  await mirror.receive(base, [], diskBlobs());
  const workspace = await mirror.open(base, join(tempDir('job'), 'work'));
  return {
    mirror,
    base,
    workspace,
    agent: new TestRepo(workspace.dir),
    changed: async () => mirror.changedPaths(base, await workspace.snapshot()),
    commit: async () =>
      mirror.commit({ tree: await workspace.snapshot(), parents: [base], message: 'Work', trailers: {} }),
  };
}
