// A real Gitea behind a proxy, and projects on it for the built command.
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type RepoFiles, startGitea, tempDir, type TestGitea } from '@slipway/testkit';
import { type Proxy, startProxy } from './proxy';
import { sampleRepo } from './sample';
import { startSlipway, until } from './slipway';

const ACCOUNT = 'slipway';
const SCOPES = {
  read: ['read:repository'],
  write: ['write:repository', 'write:issue'],
  mute: ['write:repository', 'read:issue'],
};

/** With SLIPWAY_URL in `extraEnv`, the server's own configuration counts, and not a project's. */
export async function startForge(extraEnv: Record<string, string> = {}) {
  const gitea = await startGitea({ ssh: 'SSH_AUTH_SOCK' in extraEnv });
  const proxy = await startProxy(gitea.url);
  return setUpForge(gitea, proxy, extraEnv).catch(async (error: unknown) => {
    proxy.stop();
    await gitea.stop();
    throw error;
  });
}

async function setUpForge(gitea: TestGitea, proxy: Proxy, extraEnv: Record<string, string>) {
  const password = randomUUID();
  const account = { username: ACCOUNT, email: `${ACCOUNT}@example.com`, password, must_change_password: false };
  await gitea.api('POST', '/admin/users', account);

  function tokens(method: string, path: string, body?: object) {
    const headers = { authorization: `Basic ${btoa(`${ACCOUNT}:${password}`)}`, 'content-type': 'application/json' };
    return fetch(`${gitea.url}/api/v1/users/${ACCOUNT}/tokens${path}`, { method, headers, body: JSON.stringify(body) });
  }
  async function issueToken(access: keyof typeof SCOPES, name = randomUUID()): Promise<string> {
    return (await (await tokens('POST', '', { name, scopes: SCOPES[access] })).json()).sha1;
  }
  const [readToken, writeToken] = [await issueToken('read'), await issueToken('write')];
  // The name CLONING does not look like a secret's, so only the configuration tells Slipway to mask it.
  const slipway = await startSlipway({ CLONING: readToken, ...extraEnv });

  /** A private repository, a checkout of it, and a write token of its own in a file. */
  async function project({ files = {} } = {}) {
    const repo = sampleRepo(files);
    const name = basename(repo.dir);
    const created = await gitea.createRepo(repo);
    await gitea.api('PATCH', `/repos/${created.path}`, { name });
    const path = created.path.replace(/[^/]+$/, name);
    const api = (method: string, route: string, body?: object) => gitea.api(method, `/repos/${path}${route}`, body);
    await api('PUT', `/collaborators/${ACCOUNT}`, { permission: 'write' });
    const [page, pushUrl] = [`${proxy.url}/${path}`, created.pushUrl.replace(created.path, path)];
    repo.git('remote', 'add', 'origin', `${page}.git`);

    const entry = {
      type: 'gitea',
      url: proxy.url,
      token_file: join(tempDir('secrets'), 'token'),
      read_token_env: 'CLONING',
    };
    async function renewToken() {
      const token = await issueToken('write', name);
      writeFileSync(entry.token_file, `${token}\n`);
      return token;
    }
    const own = (pattern: RegExp) => new RegExp(`^(?=.*/${name}[/.])(?=.*(?:${pattern.source}))`, 'i');
    return {
      ...slipway.project({ repo, config: { forges: [entry] } }),
      ...{ name, page, url: `${page}.git`, pushUrl, entry, api, renewToken },
      writeToken: await renewToken(),
      revokeToken: () => tokens('DELETE', `/${name}`),
      requests: (pattern: RegExp) => proxy.requests.filter(({ line }) => own(pattern).test(line)),
      onNext: ((pattern, handler) => proxy.onNext(own(pattern), handler)) as Proxy['onNext'],
      hold: ((what, pattern) => proxy.hold(what, own(pattern))) as Proxy['hold'],
      /** Oldest first. */
      pulls: async () => (await api('GET', '/pulls?state=all')).sort((first, second) => first.number - second.number),
      /** Empty if there is no such branch. */
      headOf: (branch: string) => repo.git('ls-remote', pushUrl, `refs/heads/${branch}`).split('\t')[0],
      /** Somebody else's commit on top of a branch. */
      pushTo(branch: string, changes: RepoFiles) {
        const colleague = repo.clone();
        colleague.git('fetch', '--quiet', pushUrl, branch);
        colleague.git('switch', '--quiet', '--detach', 'FETCH_HEAD');
        const sha = colleague.commit(changes);
        colleague.git('push', '--quiet', pushUrl, `HEAD:refs/heads/${branch}`);
        return sha;
      },
      /** Gitea refuses a merge until it has checked the latest push for conflicts. */
      merge: (number: number, options = {}) =>
        until(() =>
          api('POST', `/pulls/${number}/merge`, { Do: 'squash', ...options }).then(
            () => true,
            () => false,
          ),
        ),
    };
  }

  async function stop() {
    await slipway.stop();
    proxy.stop();
    await gitea.stop();
  }
  return { url: proxy.url, gitea, slipway, readToken, writeToken, issueToken, project, stop };
}

export type Forge = Awaited<ReturnType<typeof startForge>>;

/** One Gitea and one stack for all the tests of a file. */
export function useForge(extraEnv: Record<string, string> = {}): Forge {
  const forge = {} as Forge;
  beforeAll(async () => void Object.assign(forge, await startForge(extraEnv)));
  afterAll(() => forge.stop?.());
  return forge;
}
