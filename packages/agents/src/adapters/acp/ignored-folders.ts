import { realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { AgentSessionOptions } from '../types';
import { trustedPath } from './trusted-path';

/** Each is a mount, and bubblewrap takes only so many arguments. */
const MAX_FOLDERS = 200;
const LIST_TIMEOUT_MS = 60_000;

// Set-up may have written the workspace's .git/config, and a setting can run a program or move the work tree. So git
// works from a new, empty repository, and takes from .git only lists of paths and the length of their hashes.
const LIST_IGNORED = `
[ "$(git config --file "$1/.git/config" extensions.objectFormat)" != sha256 ] || export GIT_DEFAULT_HASH=sha256
git init --quiet --bare --template= || exit
exclude=$1/.git/info/exclude
[ -f "$exclude" ] || exclude=/dev/null
GIT_INDEX_FILE=$1/.git/index exec git --work-tree="$1" ls-files -z --others --ignored --directory \\
  --exclude-per-directory=.gitignore --exclude-from="$exclude"`;

/** Tests write to folders such as node_modules and target, and nothing that git ignores is part of the change. */
export async function ignoredFolders(options: AgentSessionOptions): Promise<string[]> {
  const root = await realpath(options.sandbox.workspaceDir);
  const listed = (await listIgnored(root, options))
    .filter((path) => path.endsWith('/'))
    .map((path) => path.slice(0, -1).split('/'))
    .filter((names) => !names.some((name) => /^(\.{0,2}|\.git)$/i.test(name)))
    .sort((first, second) => first.length - second.length)
    .slice(0, MAX_FOLDERS)
    .map((names) => join(root, ...names));
  const areReal = await Promise.all(listed.map(isRealFolder));
  return listed.filter((_, index) => areReal[index]);
}

async function listIgnored(root: string, options: AgentSessionOptions): Promise<string[]> {
  const { sandbox, dir, signal } = options;
  const { exitCode, stdout } = await sandbox.run({
    command: ['/bin/sh', '-c', LIST_IGNORED, 'slipway', root],
    env: { PATH: trustedPath(options), HOME: dir, XDG_CONFIG_HOME: dir, GIT_DIR: join(dir, 'empty.git') },
    writable: [dir],
    readOnlyWorkspace: true,
    timeoutMs: LIST_TIMEOUT_MS,
    signal,
  });
  return exitCode === 0 ? stdout.split('\0') : [];
}

/** A link anywhere on the way could lead out of the workspace. */
async function isRealFolder(path: string): Promise<boolean> {
  try {
    return (await realpath(path)) === path && (await stat(path)).isDirectory();
  } catch {
    return false;
  }
}
