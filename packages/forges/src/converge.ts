import { setTimeout as sleep } from 'node:timers/promises';
import { JobFailed, shortSha } from '@slipway/contracts';
import type { Client, Dialect, Pull } from './client';
import { ifThere, Passing } from './errors';
import type { PullRequestSpec } from './types';
import { disarmFor, plainText, statusText, wording } from './wording';

/** One attempt's access to a repository. */
export interface Session {
  dialect: Dialect;
  reader: Client;
  /** Renews the lease, and gives a client for one write. */
  writer(): Promise<Client>;
}

const CATCH_UP_MS = [100, 300, 600, 1000, 2000, 4000, 8000];

export async function convergePull(session: Session, proposal: PullRequestSpec): Promise<Pull> {
  const { dialect, reader } = session;
  const { branch, base } = proposal;
  let open = await openPulls(reader, branch);
  if (open.length === 0) {
    // GitLab would open a merge request for a branch that is not there.
    await headOf(reader, branch);
    const created = await (await session.writer()).create({ ...proposal, ...wording(dialect, proposal) });
    // Someone may have opened one at the same moment, and the list may not show this one yet.
    open = await openPulls(reader, branch, created);
  }

  const kept = await closeDuplicates(session, base, open);
  return caughtUp(reader, await revised(session, kept, (present) => proposal.body(present, disarmFor(dialect))));
}

export async function convergeBody(session: Session, number: number, revise: (body: string) => string): Promise<void> {
  const pull = await findPull(session.reader, number);
  if (pull?.state === 'open') await revised(session, pull, revise);
}

/** The body is people's too, so it is neither shortened nor disarmed: the forge has taken their part as it is. */
async function revised(session: Session, pull: Pull, revise: (body: string) => string): Promise<Pull> {
  const body = revise(pull.body);
  return plainText(body) === plainText(pull.body) ? pull : (await session.writer()).edit(pull.number, { body });
}

export async function findPull(client: Client, number: number): Promise<Pull | null> {
  const pull = await ifThere(client.pull(number));
  // A repository that the token cannot see answers 404 as well, and that must not pass for a missing pull request.
  if (!pull) await client.repository();
  return pull;
}

export async function convergeStatus(session: Session, sha: string, text: string): Promise<void> {
  const description = statusText(text);
  const status = await session.reader.status(sha);
  if (!status?.passed || status.description !== description) await (await session.writer()).pass(sha, description);
}

/** Gives the one to keep. One that aims at another base is no duplicate, and is kept only if there is no other. */
async function closeDuplicates(session: Session, base: string, found: Pull[]): Promise<Pull> {
  const closed = new Set<number>();
  for (let open = found; ;) {
    const [kept = open[0] as Pull, ...duplicates] = open.filter(
      (pull) => pull.base === base && !closed.has(pull.number),
    );
    if (duplicates.length === 0) return kept;
    for (const { number } of duplicates) {
      await (await session.writer()).close(number);
      closed.add(number);
    }
    // Closing shifts the pages, which may have hidden a duplicate from another worker.
    open = await openPulls(session.reader, kept.branch, kept);
  }
}

/** Lowest number first, and each once, though a page may repeat one. */
async function openPulls(client: Client, branch: string, ...known: Pull[]): Promise<Pull[]> {
  const byNumber = new Map([...known, ...(await client.openPulls(branch))].map((pull) => [pull.number, pull]));
  return [...byNumber.values()]
    .filter((pull) => pull.branch === branch && !pull.fromFork)
    .sort((a, b) => a.number - b.number);
}

async function headOf(client: Client, branch: string): Promise<string> {
  const head = await ifThere(client.branchHead(branch));
  if (!head) throw new Passing(`The forge does not show the branch ${branch}: push it, and try again.`);
  return head;
}

/** A forge moves a pull request's head some time after the push. */
async function caughtUp(client: Client, known: Pull): Promise<Pull> {
  const waitsMs = [...CATCH_UP_MS];
  for (let pull = known; ; pull = await client.pull(pull.number)) {
    if (pull.state !== 'open') return pull;
    const head = await headOf(client, pull.branch);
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
