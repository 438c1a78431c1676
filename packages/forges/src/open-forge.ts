import { JobFailed } from '@slipway/contracts';
import { ADAPTERS } from './adapters';
import type { ForgeClient, ForgeRepo, PullDetails } from './adapters/types';
import { locate } from './address';
import { ensurePull, ensureStatus, findPull, updateBody, type WriteAccess } from './ensure';
import { canWrite, howToGiveToken, unlessUnreadable, readCredential, writeCredential } from './credentials';
import { createSender } from './http';
import { withRetries } from './retry';
import type { RenewLease, Forge, ForgeOptions, PullRequest } from './types';

/** Null when no forge holds the address. Throws JobFailed for an ssh address that two forges could hold. */
export function openForge(options: ForgeOptions): Forge | null {
  const repo = locate(options);
  return repo && forgeAt(repo, options.env);
}

function forgeAt(repo: ForgeRepo, env: NodeJS.ProcessEnv): Forge {
  const { type, url } = repo.entry;
  const adapter = ADAPTERS[type];

  /**
   * Reads with the write token if there is one, because a token meant for cloning may not see issues. A public
   * repository needs no token.
   */
  function read<Result>(work: (client: ForgeClient) => Promise<Result>): Promise<Result> {
    return withRetries(async () => {
      const credential =
        (await unlessUnreadable(writeCredential(repo, env, 'write'))) ?? (await readCredential(repo, env));
      return work(await adapter.connect(repo, createSender(credential)));
    });
  }

  function write<Result>(renewLease: RenewLease, work: (access: WriteAccess) => Promise<Result>): Promise<Result> {
    return withRetries(async () => {
      const credential = await writeCredential(repo, env, 'write');
      if (!credential)
        throw new JobFailed('needs_person', `There is no token for ${url}: ${howToGiveToken(repo)}, then resume.`);
      const reader = await adapter.connect(repo, createSender(credential));
      const writer = async (): Promise<ForgeClient> =>
        adapter.connect(repo, createSender(credential, await renewLease()));
      return work({ adapter, reader, writer });
    });
  }

  return {
    type,
    templatePaths: adapter.templatePaths,
    hasWriteToken: () => canWrite(repo, env),
    ensurePullRequest: async (spec, renewLease) =>
      summaryOf(await write(renewLease, (access) => ensurePull(access, spec))),
    reviseBody: (number, revise, renewLease) => write(renewLease, (access) => updateBody(access, number, revise)),
    pullRequest: (number) =>
      read(async (client) => {
        const pull = await findPull(client, number);
        return pull && summaryOf(pull);
      }),
    endedPullRequests: async (branch) =>
      (await read((client) => client.endedPulls(branch)))
        .filter((pull) => pull.branch === branch && pull.state !== 'open' && !pull.fromFork)
        .map(summaryOf),
    ensureStatus: (sha, description, renewLease) =>
      write(renewLease, (access) => ensureStatus(access, sha, description)),
    issue: (number) => read((client) => client.issue(number)),
  };
}

function summaryOf({ number, url, state, branch, head, base }: PullDetails): PullRequest {
  return { number, url, state, branch, head, base };
}
