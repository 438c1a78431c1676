import { realpath, stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { BadInput, type Repo } from '@slipway/contracts';
import { readSettings, usersGit } from './environment';
import { gitFailure } from './errors';
import type { Git } from './git';
import { isUrl, withoutCredentials } from './urls';

/** A query, a password with a slash that was not escaped, and a password in an scp-style address. */
const OTHER_SECRETS = [/^https?:.*\?/i, /:\/\/[^/:@[]*:(?!\d+\/).*@/, /^[^/@]*:[^/@]*@[^/]*:/];

/** The folder is there, and no repository holds it. */
export class NoRepository extends BadInput {}

function nameOf(location: string): string {
  return basename(location.replace(/\/?\.git\/*$/, '').replaceAll(':', '/'));
}

/** What `--repo` names: a folder in a checkout, a bare repository, or a URL. No remote is reached. */
export async function locateRepo(pathOrUrl: string, cwd: string, env: NodeJS.ProcessEnv): Promise<Repo> {
  const path = resolve(cwd, pathOrUrl);
  const found = await stat(path).catch(() => null);
  if (found === null && isUrl(pathOrUrl)) return locateUrl(pathOrUrl);
  if (!found?.isDirectory()) throw new BadInput(`${path} is not a folder; give --repo a git repository or its URL.`);

  const git = usersGit({ cwd: path, env, subject: path });
  const args = ['rev-parse', '--is-bare-repository', '--is-inside-work-tree', '--absolute-git-dir', '--show-cdup'];
  const [{ exitCode, stdout, stderr }, head] = await Promise.all([
    git.attempt(args),
    git.attempt(['rev-parse', '--verify', '--quiet', 'HEAD']),
  ]).catch((error: Error) => {
    throw new BadInput(error.message, { cause: error });
  });
  if (stderr.includes('not a git repository')) {
    throw new NoRepository(`${path} is not a git repository; run this inside one, or give --repo a repository or its URL.`);
  }
  if (exitCode !== 0) throw new BadInput(gitFailure(args, path, stderr).message);

  const [bare, inside, gitDir = '', up = ''] = stdout.toString().split('\n');
  const checkout = bare !== 'true';
  if (checkout && inside !== 'true') return locateRepo(resolve(gitDir, '..'), cwd, env);
  const location = checkout ? resolve(await realpath(path), up) : gitDir;
  if (head.exitCode !== 0 && (await git.run(['for-each-ref', '--count=1', 'refs/heads'])).length === 0) {
    throw new BadInput(`The repository ${location} has no commits; make a first commit, then try again.`);
  }
  return { name: nameOf(location), location, checkout, remote: checkout ? await remoteOf(git, location) : null };
}

function locateUrl(url: string): Repo {
  if (withoutCredentials(url) !== url || OTHER_SECRETS.some((pattern) => pattern.test(url))) {
    throw new BadInput(
      "The repository's URL holds a login, password or token; take it out, and name the token under forges in the configuration, or let a git credential helper supply it.",
    );
  }
  if (/^-|^[^/]*::|\p{Cc}/u.test(url))
    throw new BadInput("The repository's URL is not one that Slipway can use; give an https or ssh URL.");
  return { name: nameOf(url), location: url, checkout: false, remote: null };
}

/** The current branch's remote, else origin, else the only one. */
export async function remoteOf(git: Git, top: string): Promise<string | null> {
  const [settings, head] = await Promise.all([readSettings(git), git.ask(['symbolic-ref', '--quiet', 'HEAD'])]);
  // Of a remote's several URLs, git fetches from the first.
  const urls = new Map(settings.filter(([key]) => /^remote\..+\.url$/.test(key)).reverse());
  const tracked = new Map(settings).get(`branch.${head?.replace('refs/heads/', '')}.remote`);
  const only = urls.size === 1 ? [...urls.values()][0] : undefined;
  const url = urls.get(`remote.${tracked}.url`) ?? urls.get('remote.origin.url') ?? only;
  if (url === undefined) return null;
  return isUrl(url) ? withoutCredentials(url) : resolve(top, url);
}
