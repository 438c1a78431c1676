import { Git, type GitContext, splitNul, type Setting } from './git';

/** Whichever configuration applies, git runs no hook or file monitor, and starts no background maintenance. */
const NO_SIDE_EFFECTS: readonly Setting[] = [
  ['core.hooksPath', '/dev/null'],
  ['core.fsmonitor', 'false'],
  ['core.askPass', ''],
  ['core.quotePath', 'false'],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
  ['submodule.recurse', 'false'],
  ['protocol.version', '2'],
];

/** Git never prompts, and its errors are in English, which is what errors.ts recognises. */
const NON_INTERACTIVE = {
  LC_ALL: 'C',
  GIT_TERMINAL_PROMPT: '0',
  SSH_ASKPASS_REQUIRE: 'never',
  GCM_INTERACTIVE: 'never',
};

const ISOLATED = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1', GIT_ATTR_NOSYSTEM: '1' };

/** The GIT_ variables that are needed to reach a remote. Others, such as GIT_DIR inside a hook, would misdirect git. */
const REMOTE_VARIABLE = /^GIT_(SSH|SSL_|PROXY_|HTTP_|EXEC_PATH$|ALLOW_PROTOCOL$)/;
const CONFIG_VARIABLE = /^GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_|VALUE_)/;

type GitTarget = Pick<GitContext, 'cwd' | 'env' | 'subject' | 'signal'>;

function usersVariables(env: NodeJS.ProcessEnv, allowed: readonly RegExp[]): NodeJS.ProcessEnv {
  const wanted = (name: string): boolean =>
    !/^(GIT_|SSH_ASKPASS)/.test(name) || allowed.some((pattern) => pattern.test(name));
  return Object.fromEntries(Object.entries(env).filter(([name]) => wanted(name)));
}

/** Git for Slipway's own folders. It has no HOME, so it reads none of the user's configuration. */
export function isolatedGit(where: GitTarget): Git {
  const env = { PATH: where.env.PATH, GIT_DEFAULT_REF_FORMAT: 'files', ...ISOLATED, ...NON_INTERACTIVE };
  return new Git({ ...where, env, settings: NO_SIDE_EFFECTS });
}

/** Git for the user's own repositories, with the user's configuration, which those may depend on. */
export function usersGit(where: GitTarget): Git {
  const env = { ...usersVariables(where.env, [REMOTE_VARIABLE, CONFIG_VARIABLE]), ...NON_INTERACTIVE };
  return new Git({ ...where, env, settings: NO_SIDE_EFFECTS });
}

/** Git for reaching a server. It has the user's variables, and of their configuration only `settings`. */
export function networkGit(where: GitTarget, settings: readonly Setting[]): Git {
  const env = { ...usersVariables(where.env, [REMOTE_VARIABLE]), ...ISOLATED, ...NON_INTERACTIVE };
  return new Git({ ...where, env, settings: [...settings, ...NO_SIDE_EFFECTS] });
}

/** In the order in which git reads them, so the last of a key counts. */
export async function readSettings(git: Git, source: readonly string[] = []): Promise<Setting[]> {
  return splitNul(await git.run(['config', ...source, '--list', '-z'])).map((record) => {
    const [key = '', ...value] = record.split('\n');
    return [key, value.length === 0 ? 'true' : value.join('\n')];
  });
}
