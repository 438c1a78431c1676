import { randomUUID } from 'node:crypto';
import { chownSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import getPort from 'get-port';
import { fromCondaForge } from './conda';
import type { TestRepo } from './repos';
import type { TestServer } from './servers';
import { tempDir } from './temp';

export interface GiteaRepo {
  /** The address to clone, with no credentials. */
  url: string;
  /** `owner/name`. */
  path: string;
  /** With credentials, for the test's own pushes. */
  pushUrl: string;
}

export interface TestGitea extends TestServer {
  /** An administrator's, who owns the repositories. */
  token: string;
  /** Can clone and read, and write nothing. */
  readToken: string;
  /** Calls a path under /api/v1 with `token`, and gives the reply's JSON. Rejects unless the call succeeds. */
  api<Reply = unknown>(method: string, path: string, body?: unknown): Promise<Reply>;
  /** Posts a form of the web interface as the administrator, for what the API cannot do. */
  submitForm(path: string, fields: Record<string, string>): Promise<void>;
  /** Makes an account with no rights, and gives a token of its own. */
  addUser(name: string, scopes?: string[]): Promise<string>;
  /** A new repository with the branches of `from`, whose current branch is the default one. */
  createRepo(from: TestRepo, options?: { private?: boolean }): Promise<GiteaRepo>;
}

const OWNER = 'shop';
const NOBODY = 65534;
const START_TIMEOUT_MS = 120_000;

// Gitea refuses root, and a plain change of user could not reach a cache under root's home.
const AS_NOBODY = [
  'setpriv',
  `--reuid=${NOBODY}`,
  `--regid=${NOBODY}`,
  '--clear-groups',
  '--securebits=+no_setuid_fixup',
  '--inh-caps=+dac_override',
  '--ambient-caps=+dac_override',
];

/** A real Gitea on loopback. */
export async function startGitea({ pageSize = 50, ssh = false, actions = false } = {}): Promise<TestGitea> {
  const dir = tempDir('gitea');
  const isRoot = process.getuid?.() === 0;
  const [program = '', ...args] = [...(isRoot ? AS_NOBODY : []), await findGitea(), '--config', join(dir, 'app.ini')];
  const port = await getPort({ host: '127.0.0.1' });
  const sshPort = ssh ? await getPort({ host: '127.0.0.1' }) : null;
  writeFileSync(join(dir, 'app.ini'), settings(dir, { port, pageSize, sshPort, actions }));
  if (isRoot) for (const path of [dir, join(dir, 'app.ini')]) chownSync(path, NOBODY, NOBODY);
  const env = { PATH: process.env.PATH, HOME: dir, USER: 'gitea', GITEA_WORK_DIR: dir };
  const gitea = execa({ cwd: dir, env, extendEnv: false, stdin: 'ignore' });
  const log = { file: join(dir, 'server.log'), append: true };
  const server = gitea(program, [...args, 'web'], { stdout: log, stderr: log, buffer: false, reject: false });
  let ended = false;
  const exited = server.then(() => (ended = true));
  const stop = async (): Promise<void> => {
    server.kill('SIGKILL');
    await exited;
  };
  const url = `http://127.0.0.1:${port}`;
  const password = randomUUID();

  async function call<Reply>(authorization: string, method: string, path: string, body?: unknown): Promise<Reply> {
    const headers = { authorization, 'content-type': 'application/json' };
    const response = await fetch(`${url}/api/v1/${path.replace(/^\//, '')}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`Gitea answered ${method} ${path} with ${response.status}: ${text}`);
    return JSON.parse(text || 'null') as Reply;
  }

  async function newToken(name: string, scopes: string[], user = OWNER): Promise<string> {
    const login = `Basic ${btoa(`${user}:${password}`)}`;
    return (await call<{ sha1: string }>(login, 'POST', `/users/${user}/tokens`, { name, scopes })).sha1;
  }

  try {
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (!(await call('', 'GET', '/version').catch(() => false))) {
      if (ended || Date.now() > deadline)
        throw new Error(`Gitea did not start: ${readFileSync(log.file, 'utf8').slice(-2000)}`);
      await sleep(100);
    }
    const account = ['--username', OWNER, '--password', password, '--email', `${OWNER}@example.com`];
    await gitea(program, [...args, 'admin', 'user', 'create', '--admin', '--must-change-password=false', ...account]);
    const token = await newToken('write', ['all']);
    const api: TestGitea['api'] = (method, path, body) => call(`token ${token}`, method, path, body);
    return {
      url,
      token,
      readToken: await newToken('read', ['read:repository', 'read:issue']),
      api,
      submitForm: (path, fields) => submitForm(url, { user_name: OWNER, password }, path, fields),
      async addUser(username, scopes = ['all']) {
        const email = `${username}@example.com`;
        await api('POST', '/admin/users', { username, email, password, must_change_password: false });
        return newToken('test', scopes, username);
      },
      async createRepo(from, options = {}) {
        const name = `repo-${randomUUID().slice(0, 8)}`;
        const default_branch = from.git('symbolic-ref', '--short', 'HEAD');
        await api('POST', '/user/repos', { name, private: options.private ?? true, default_branch });
        const path = `${OWNER}/${name}`;
        const pushUrl = `${url.replace('://', `://${OWNER}:${token}@`)}/${path}.git`;
        // The first branch that Gitea gets becomes the default one.
        from.git('push', '--quiet', pushUrl, `refs/heads/${default_branch}`);
        from.git('push', '--quiet', '--all', pushUrl);
        // Gitea takes in a push from a queue, and has no pull requests for a repository that it thinks is empty.
        while ((await api<{ empty: boolean }>('GET', `/repos/${path}`)).empty) await sleep(50);
        return { url: `${url}/${path}.git`, path, pushUrl };
      },
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

type Form = Record<string, string>;

async function submitForm(url: string, login: Form, path: string, fields: Form): Promise<void> {
  const cookies = new Map<string, string>();
  async function visit(page: string, form?: Form): Promise<void> {
    const response = await fetch(url + page, {
      headers: { cookie: [...cookies].map((pair) => pair.join('=')).join('; ') },
      redirect: 'manual',
      ...(form && { method: 'POST', body: new URLSearchParams({ ...form, _csrf: cookies.get('_csrf') ?? '' }) }),
    });
    const text = await response.text();
    if (response.status >= 400)
      throw new Error(`Gitea answered ${page} with ${response.status}: ${text.slice(0, 200)}`);
    for (const cookie of response.headers.getSetCookie()) {
      const [name = '', value = ''] = cookie.split(/[=;]/);
      cookies.set(name, value);
    }
  }
  await visit('/user/login', login);
  // The first page after the login gives the token that forms need.
  await visit('/');
  await visit(path, fields);
}

async function findGitea(): Promise<string> {
  if (!(await execa('gitea', ['--version'], { reject: false })).failed) return 'gitea';
  return join(await fromCondaForge('gitea', ['gitea=1.25']), 'gitea');
}

interface Settings {
  port: number;
  pageSize: number;
  sshPort: number | null;
  actions: boolean;
}

function settings(dir: string, { port, pageSize, sshPort, actions }: Settings): string {
  const ssh = `START_SSH_SERVER = true
SSH_DOMAIN = 127.0.0.1
SSH_LISTEN_HOST = 127.0.0.1
SSH_PORT = ${sshPort}`;
  return `
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
LFS_START_SERVER = true
${sshPort === null ? 'DISABLE_SSH = true' : ssh}
[database]
DB_TYPE = sqlite3
PATH = ${join(dir, 'gitea.db')}
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 30000
[security]
INSTALL_LOCK = true
[api]
MAX_RESPONSE_ITEMS = ${pageSize}
DEFAULT_PAGING_NUM = ${pageSize}
[queue]
TYPE = channel
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = ${actions}
[webhook]
ALLOWED_HOST_LIST = loopback
`;
}
