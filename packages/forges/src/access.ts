// Gives each try at a read or a write its clients, with a token that is read afresh.
import { JobFailed } from '@slipway/contracts';
import { ADAPTERS } from './adapters';
import type { ForgeRepo } from './adapters/types';
import { howToGiveToken, readCredential, unlessUnreadable, writeCredential } from './credentials';
import { createSender, type Send } from './http';
import { withRetries } from './retry';
import type { ForgeOptions, RenewLease } from './types';

export interface WriteClients<Client> {
  reader: Client;
  /** Renews the lease, and gives a client for one write. */
  writer: () => Promise<Client>;
}

interface Access<Client> {
  readerOf: (repo: ForgeRepo) => Promise<Client>;
  read: <Result>(work: (client: Client) => Promise<Result>) => Promise<Result>;
  write: <Result>(
    renewLease: RenewLease,
    work: (clients: WriteClients<Client>) => Promise<Result>,
    to?: ForgeRepo,
  ) => Promise<Result>;
}

export function accessTo<Client>(
  repo: ForgeRepo,
  { env, cache }: Pick<ForgeOptions, 'env' | 'cache'>,
  connect: (repo: ForgeRepo, send: Send) => Promise<Client>,
): Access<Client> {
  const sharing = { cache, oneAtATime: ADAPTERS[repo.entry.type].oneAtATime };

  /**
   * Reads with the write token if there is one, because a token meant for cloning may not see issues. A public
   * repository needs no token.
   */
  async function readerOf(one: ForgeRepo): Promise<Client> {
    const credential =
      (await unlessUnreadable(writeCredential(one, env, 'write', cache))) ?? (await readCredential(one, env));
    return connect(one, createSender(credential, env, undefined, sharing));
  }

  return {
    readerOf,
    read: (work) => withRetries(async () => work(await readerOf(repo))),
    write: (renewLease, work, to = repo) =>
      withRetries(async () => {
        const credential = await writeCredential(to, env, 'write', cache);
        if (!credential) {
          const remedy = `${howToGiveToken(to)}, then resume`;
          throw new JobFailed('needs_person', `There is no token for ${to.entry.url}: ${remedy}.`);
        }
        const reader = await connect(to, createSender(credential, env, undefined, sharing));
        const writer = async (): Promise<Client> =>
          connect(to, createSender(credential, env, await renewLease(), sharing));
        return work({ reader, writer });
      }),
  };
}
