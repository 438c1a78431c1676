import { JobFailed, type ForgeEntry } from '@slipway/contracts';
import { locate, type Place } from './address';
import type { Client, Dialect, Pull } from './client';
import { convergeBody, convergePull, convergeStatus, findPull, type Session } from './converge';
import { canWrite, howToGiveToken, ifInReach, readCredential, writeCredential } from './credentials';
import { sender } from './http';
import { persist } from './persist';
import type { RenewLease, Forge, ForgeOptions, PullRequest } from './types';

// Loaded on first use, since most importers of this package only want a login for git.
const DIALECTS: Record<ForgeEntry['type'], () => Promise<Dialect>> = {
  gitea: async () => (await import('./gitea/client')).gitea,
  github: async () => (await import('./github/client')).github,
  gitlab: async () => (await import('./gitlab/client')).gitlab,
};

/** Null when no forge holds the address. Throws JobFailed for an ssh address that two forges could hold. */
export function openForge(options: ForgeOptions): Forge | null {
  const place = locate(options);
  return place && forgeAt(place, options.env);
}

function forgeAt(place: Place, env: NodeJS.ProcessEnv): Forge {
  const { type, url } = place.entry;

  /** The write token comes first, as one that is meant for cloning may not see issues. A public repository needs neither. */
  function read<Result>(work: (client: Client) => Promise<Result>): Promise<Result> {
    return persist(async () => {
      const credential = (await ifInReach(writeCredential(place, env, 'write'))) ?? (await readCredential(place, env));
      return work((await DIALECTS[type]()).connect(place, sender(credential)));
    });
  }

  function write<Result>(fence: RenewLease, work: (session: Session) => Promise<Result>): Promise<Result> {
    return persist(async () => {
      const credential = await writeCredential(place, env, 'write');
      if (!credential)
        throw new JobFailed('needs_person', `There is no token for ${url}: ${howToGiveToken(place)}, then resume.`);
      const dialect = await DIALECTS[type]();
      const reader = dialect.connect(place, sender(credential));
      return work({ dialect, reader, writer: async () => dialect.connect(place, sender(credential, await fence())) });
    });
  }

  return {
    type,
    hasWriteToken: () => canWrite(place, env),
    ensurePullRequest: async (proposal, fence) =>
      outline(await write(fence, (session) => convergePull(session, proposal))),
    reviseBody: (number, revise, fence) => write(fence, (session) => convergeBody(session, number, revise)),
    pullRequest: (number) =>
      read(async (client) => {
        const pull = await findPull(client, number);
        return pull && outline(pull);
      }),
    endedPullRequests: async (branch) =>
      (await read((client) => client.endedPulls(branch)))
        .filter((pull) => pull.branch === branch && pull.state !== 'open' && !pull.fromFork)
        .map(outline),
    ensureStatus: (sha, description, fence) => write(fence, (session) => convergeStatus(session, sha, description)),
    issue: (number) => read((client) => client.issue(number)),
  };
}

function outline({ number, url, state, branch, head, base }: Pull): PullRequest {
  return { number, url, state, branch, head, base };
}
