// Writes that are safe to repeat: each reads the forge's state first, and changes only what differs.
import { setTimeout as sleep } from 'node:timers/promises';
import { JobFailed, shortSha } from '@slipway/contracts';
import type { ForgeClient, ForgeAdapter, PullDetails } from './adapters/types';
import { nullIfNotFound, TransientError } from './errors';
import type { CommitStatus, PullRequestSpec, RepoDetails } from './types';
import { commandEscaperFor, plainText, statusText, titleAndBody } from './text-limits';

/** The clients for one try at a write to a repository. */
export interface WriteAccess {
  adapter: ForgeAdapter;
  reader: ForgeClient;
  /** Set if the branches are in a fork. */
  fork?: { reader: ForgeClient; details: RepoDetails };
  /** Renews the lease, and gives a client for one write. */
  writer(): Promise<ForgeClient>;
}

const CATCH_UP_MS = [100, 300, 600, 1000, 2000, 4000, 8000];

export async function ensurePull(access: WriteAccess, spec: PullRequestSpec): Promise<PullDetails> {
  const { adapter, fork } = access;
  const { branch, base } = spec;
  let open = await openPulls(access, branch);
  if (open.length === 0) {
    // GitLab would open a merge request for a branch that is not there.
    await headOf(access, branch);
    const created = await (await access.writer()).create({ ...spec, ...titleAndBody(adapter, spec) }, fork?.details);
    // Someone may have opened one at the same moment, and the list may not show this one yet.
    open = await openPulls(access, branch, created);
  }

  const kept = await closeDuplicates(access, base, open);
  return waitForHead(
    access,
    await withRevisedBody(access, kept, (present) => spec.body(present, commandEscaperFor(adapter))),
  );
}

export async function updateBody(access: WriteAccess, number: number, revise: (body: string) => string): Promise<void> {
  const pull = await findPull(access.reader, number);
  if (pull?.state === 'open') await withRevisedBody(access, pull, revise);
}

/** People edit the body too, so it is neither shortened nor escaped here: the forge has already accepted their text. */
async function withRevisedBody(
  access: WriteAccess,
  pull: PullDetails,
  revise: (body: string) => string,
): Promise<PullDetails> {
  const body = revise(pull.body);
  return plainText(body) === plainText(pull.body) ? pull : (await access.writer()).edit(pull.number, { body });
}

export async function findPull(client: ForgeClient, number: number): Promise<PullDetails | null> {
  const pull = await nullIfNotFound(client.pull(number));
  // A repository that the token cannot see answers 404 as well, and that must not pass for a missing pull request.
  if (!pull) await client.repository();
  return pull;
}

export async function ensureStatus(access: WriteAccess, sha: string, given: CommitStatus): Promise<void> {
  const wanted = { ...given, description: statusText(given.description) };
  const now = await access.reader.status(sha);
  if (now?.passed !== wanted.passed || now.description !== wanted.description)
    await (await access.writer()).setStatus(sha, wanted);
}

/**
 * Returns the pull request to keep. One for another base is no duplicate, and is returned only if there is no other.
 */
async function closeDuplicates(access: WriteAccess, base: string, found: PullDetails[]): Promise<PullDetails> {
  const closed = new Set<number>();
  for (let open = found; ;) {
    const [kept = open[0] as PullDetails, ...duplicates] = open.filter(
      (pull) => pull.base === base && !closed.has(pull.number),
    );
    if (duplicates.length === 0) return kept;
    for (const { number } of duplicates) {
      await (await access.writer()).close(number);
      closed.add(number);
    }
    // Closing shifts the pages, which may have hidden a duplicate from another worker.
    open = await openPulls(access, kept.branch, kept);
  }
}

/** Lowest number first, and each once, though a page may repeat one. */
async function openPulls(
  { reader, fork }: WriteAccess,
  branch: string,
  ...known: PullDetails[]
): Promise<PullDetails[]> {
  const byNumber = new Map(
    [...known, ...(await reader.openPulls(branch, fork?.details))].map((pull) => [pull.number, pull]),
  );
  return [...byNumber.values()]
    .filter((pull) => isFrom(pull, branch, fork?.details))
    .sort((a, b) => a.number - b.number);
}

/** Anybody's fork may have a branch of the same name. */
export function isFrom(pull: PullDetails, branch: string, fork: RepoDetails | undefined): boolean {
  return pull.branch === branch && pull.fork === (fork?.id ?? null);
}

async function headOf({ reader, fork }: WriteAccess, branch: string): Promise<string> {
  const head = await nullIfNotFound((fork?.reader ?? reader).branchHead(branch));
  if (!head) throw new TransientError(`The forge does not show the branch ${branch}: push it, and try again.`);
  return head;
}

/** A forge moves a pull request's head some time after the push. */
async function waitForHead(access: WriteAccess, known: PullDetails): Promise<PullDetails> {
  const waitsMs = [...CATCH_UP_MS];
  for (let pull = known; ; pull = await access.reader.pull(pull.number)) {
    if (pull.state !== 'open') return pull;
    const head = await headOf(access, pull.branch);
    if (pull.head === head) return pull;
    if (waitsMs.length === 0) {
      throw new JobFailed(
        'transient',
        `${pull.url} does not show its branch's commit ${shortSha(head)} yet: try again later.`,
      );
    }
    await sleep(waitsMs.shift());
  }
}
