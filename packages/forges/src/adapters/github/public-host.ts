import { execa } from 'execa';
import { type Credential, credentialOf } from '../../secrets';

export const GITHUB_COM = 'https://github.com';

const GH_TIMEOUT_MS = 15_000;

/** The token of the user's login to `gh`, if there is one. */
export async function tokenFromGh(env: NodeJS.ProcessEnv): Promise<Credential | null> {
  // With no PATH, the system would search folders of its own choosing.
  if (!env.PATH) return null;
  const settings = { env, extendEnv: false, stdin: 'ignore', timeout: GH_TIMEOUT_MS, reject: false } as const;
  const { failed, stdout } = await execa('gh', ['auth', 'token', '--hostname', 'github.com'], settings);
  return failed ? null : credentialOf(stdout, 'the login of gh');
}
