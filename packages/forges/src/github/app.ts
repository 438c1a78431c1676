import { createPrivateKey } from 'node:crypto';
import { createAppAuth } from '@octokit/auth-app';
import { JobFailed, type ForgeEntry } from '@slipway/contracts';
import type { Place } from '../address';
import type { Credential } from '../credentials';
import { ifThere } from '../errors';
import { parseReply, sender } from '../http';
import { readSecret } from '../secrets';
import { octokitFor, repoOf } from './octokit';
import { GitHubInstallation, GitHubToken } from './schemas';

type App = NonNullable<ForgeEntry['app']>;

/** A new token for this one repository. For writing it has whatever the App was granted, since asking for more is refused. */
export async function installationToken(place: Place, app: App, purpose: 'read' | 'write'): Promise<Credential> {
  const source = `the GitHub App ${app.id}`;
  if (place.entry.type !== 'github') {
    throw new JobFailed(
      'needs_person',
      `Only GitHub has Apps: give ${place.entry.url} a token_env or a token_file instead.`,
    );
  }
  const { request } = octokitFor(
    place,
    sender({ token: await signIn(app), source: `${source} (its id or private key)` }),
  );
  const repo = repoOf(place);
  const installation = await ifThere(request('GET /repos/{owner}/{repo}/installation', repo));
  if (!installation) {
    throw new JobFailed(
      'needs_person',
      `The GitHub App ${app.id} is not installed on ${place.path}: install it, then resume.`,
    );
  }
  const { data } = await request('POST /app/installations/{installation_id}/access_tokens', {
    installation_id: parseReply(GitHubInstallation, installation.data).id,
    repositories: [repo.repo],
    ...(purpose === 'read' && { permissions: { contents: 'read' as const } }),
  });
  return { token: parseReply(GitHubToken, data).token, source };
}

async function signIn({ id, private_key_file: file }: App): Promise<string> {
  const pem = await readSecret(file);
  try {
    const privateKey = createPrivateKey(pem).export({ type: 'pkcs8', format: 'pem' }).toString();
    return (await createAppAuth({ appId: id, privateKey })({ type: 'app' })).token;
  } catch {
    throw new JobFailed(
      'needs_person',
      `${file} is not an App's private key: save the .pem file from GitHub there, then resume.`,
    );
  }
}
