import { accessTo } from './access';
import { ADAPTERS } from './adapters';
import type { ForgeRepo, PullDetails } from './adapters/types';
import { locate } from './address';
import { readComments } from './comments';
import { nullIfRefused } from './errors';
import { ensurePull, ensureStatus, findPull, isFrom, updateBody, type WriteAccess } from './ensure';
import { canWrite } from './credentials';
import { withoutHiddenComments } from './hidden-text';
import type { RenewLease, Forge, ForgeOptions, PullRequest } from './types';

/** Null when no forge holds the address. Throws JobFailed for an ssh address that two forges could hold. */
export function openForge(options: ForgeOptions): Forge | null {
  const repo = locate(options);
  if (repo === null) return null;
  const fork = options.fork === undefined ? null : locate({ ...options, url: options.fork });
  if (options.fork !== undefined && fork?.entry.url !== repo.entry.url) return null;
  return forgeAt(repo, fork, options);
}

function forgeAt(repo: ForgeRepo, fork: ForgeRepo | null, options: ForgeOptions): Forge {
  const { type, url } = repo.entry;
  const adapter = ADAPTERS[type];

  const { readerOf, read, write: writeTo } = accessTo(repo, options, (one, send) => adapter.connect(one, send));

  async function readFork(): Promise<WriteAccess['fork']> {
    if (fork === null) return undefined;
    const reader = await readerOf(fork);
    return { reader, details: await reader.repository() };
  }

  function write<Result>(
    renewLease: RenewLease,
    work: (access: WriteAccess) => Promise<Result>,
    to = repo,
  ): Promise<Result> {
    return writeTo(renewLease, (clients) => work({ adapter, ...clients }), to);
  }

  return {
    type,
    root: url,
    path: repo.path,
    admitsReaders: adapter.admitsReaders ?? false,
    templatePaths: adapter.templatePaths,
    hasWriteToken: () => canWrite(repo, options.env),
    repository: () => read((client) => client.repository()),
    missingScope: (hasPushed) => read((client) => client.missingScope(hasPushed)),
    missingCommentScope: () => read(async (client) => (await client.missingCommentScope?.()) ?? null),
    branchRules: (branch, exists) => read((client) => client.branchRules(branch, exists)),
    ensurePullRequest: async (spec, renewLease) =>
      summaryOf(await write(renewLease, async (access) => ensurePull({ ...access, fork: await readFork() }, spec))),
    reviseBody: (number, revise, renewLease) => write(renewLease, (access) => updateBody(access, number, revise)),
    pullRequest: (number) =>
      read(async (client) => {
        const pull = await findPull(client, number);
        return pull && summaryOf(pull);
      }),
    endedPullRequests: (branch) =>
      read(async (client) => {
        const from = (await readFork())?.details;
        const pulls = await client.endedPulls(branch, from);
        return pulls.filter((pull) => pull.state !== 'open' && isFrom(pull, branch, from)).map(summaryOf);
      }),
    async ensureStatus(sha, status, renewLease) {
      const mark = (to: ForgeRepo): Promise<void> =>
        write(renewLease, (access) => ensureStatus(access, sha, status), to);
      if (fork === null) return mark(repo);
      if ((await nullIfRefused(mark(repo))) === null) await mark(fork);
    },
    async issue(number) {
      const { title, body } = await read((client) => client.issue(number));
      return { title: withoutHiddenComments(title), body: withoutHiddenComments(body) };
    },
    issueComments: (number) => read((client) => readComments(client, number)),
  };
}

function summaryOf({ number, url, state, branch, head, base }: PullDetails): PullRequest {
  return { number, url, state, branch, head, base };
}
