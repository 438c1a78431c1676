import { Git, type GitContext, splitNul, type Setting } from './git';

/** Whoever's configuration is in force, git runs no hook or monitor, and starts no work of its own. */
const QUIET: readonly Setting[] = [
  ['core.hooksPath', '/dev/null'],
  ['core.fsmonitor', 'false'],
  ['core.askPass', ''],
  ['core.quotePath', 'false'],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
  ['submodule.recurse', 'false'],
  ['protocol.version', '2'],
];

/** Errors are sorted by their English text. */
const UNATTENDED = { LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', SSH_ASKPASS_REQUIRE: 'never', GCM_INTERACTIVE: 'never' };

const ISOLATED = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1', GIT_ATTR_NOSYSTEM: '1' };

/** Of git's own variables, those that reach a remote. Others, such as GIT_DIR inside a hook, would misdirect it. */
const REMOTE_VARIABLE = /^GIT_(SSH|SSL_|PROXY_|HTTP_|EXEC_PATH$|ALLOW_PROTOCOL$)/;
const CONFIG_VARIABLE = /^GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_|VALUE_)/;

type Where = Pick<GitContext, 'cwd' | 'env' | 'subject' | 'signal'>;

function usersVariables(env: NodeJS.ProcessEnv, allowed: readonly RegExp[]): NodeJS.ProcessEnv {
  const wanted = (name: string): boolean =>
    !/^(GIT_|SSH_ASKPASS)/.test(name) || allowed.some((pattern) => pattern.test(name));
  return Object.fromEntries(Object.entries(env).filter(([name]) => wanted(name)));
}

/** Git for Slipway's own folders. It has no home, so no file of the user's counts. */
export function isolatedGit(where: Where): Git {
  const env = { PATH: where.env.PATH, GIT_DEFAULT_REF_FORMAT: 'files', ...ISOLATED, ...UNATTENDED };
  return new Git({ ...where, env, settings: QUIET });
}

/** Git for the user's own repositories, which only their configuration can make sense of. */
export function usersGit(where: Where): Git {
  const env = { ...usersVariables(where.env, [REMOTE_VARIABLE, CONFIG_VARIABLE]), ...UNATTENDED };
  return new Git({ ...where, env, settings: QUIET });
}

/** Git for reaching a server. It has the user's variables, and of their configuration only `settings`. */
export function networkGit(where: Where, settings: readonly Setting[]): Git {
  const env = { ...usersVariables(where.env, [REMOTE_VARIABLE]), ...ISOLATED, ...UNATTENDED };
  return new Git({ ...where, env, settings: [...settings, ...QUIET] });
}

/** In the order in which git reads them, so the last of a key counts. */
export async function readSettings(git: Git, source: readonly string[] = []): Promise<Setting[]> {
  return splitNul(await git.run(['config', ...source, '--list', '-z'])).map((record) => {
    const [key = '', ...value] = record.split('\n');
    return [key, value.length === 0 ? 'true' : value.join('\n')];
  });
}
