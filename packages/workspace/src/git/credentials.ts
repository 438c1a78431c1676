import { unescape } from 'node:querystring';
import type { Setting } from './git';
import { withoutCredentials } from './urls';

export interface Credentials {
  settings: Setting[];
  env: Record<string, string>;
}

const FOR_REMOTES = /^(credential\.|url\.|https?\.|ssh\.|protocol\.|core\.(sshcommand|gitproxy)$)/;

const HELPER = `!f() { test "$1" != get || printf 'username=%s\\npassword=%s\\n' "$SLIPWAY_GIT_USER" "$SLIPWAY_GIT_PASSWORD"; }; f`;

/** How git gets into `url`, given the user's configuration as it is now. Secrets go only in the environment. */
export function credentialsFor(url: string, usersSettings: readonly Setting[]): Credentials {
  const settings = usersSettings.filter(([key]) => FOR_REMOTES.test(key));
  const written = usersSettings.find(([key, value]) => /^remote\..*\.url$/.test(key) && withoutCredentials(value) === url)?.[1];
  const login = URL.parse(written ?? '');
  if (!login?.protocol.startsWith('http') || login.username + login.password === '') return { settings, env: {} };

  const scope = `credential.${login.origin}`;
  const user = unescape(login.username);
  // A name with no password is either a token or an account that the user's own helper knows, so that one goes first.
  const first: Setting = login.password === '' ? [`${scope}.username`, user] : [`${scope}.helper`, ''];
  return {
    settings: [...settings, first, [`${scope}.helper`, HELPER]],
    env: { SLIPWAY_GIT_USER: user, SLIPWAY_GIT_PASSWORD: unescape(login.password) },
  };
}
