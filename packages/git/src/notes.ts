// Adds a line to a commit's note under refs/notes/slipway, on a server or in the user's checkout.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { JobFailed, NOTES_REF } from '@slipway/contracts';
import { gitFailure } from './errors';
import { remove } from './files';
import { identityOf } from './identity';
import type { GitMirror } from './mirror';
import { FETCH_COMMAND } from './repository';

export interface NoteLine {
  /** The mirror must have it. */
  commit: string;
  line: string;
  author: { name?: string | undefined; email?: string | undefined };
  /** A tip of the notes that has the line already. Notes that are only behind it move there, and so do not diverge. */
  upstreamTip?: string | undefined;
  /** Is called before each write, and gives the signal that ends it. */
  fence: () => Promise<AbortSignal>;
}

/** The mirror keeps the notes that it fetched last, so that the next fetch brings only newer ones. */
const LAST_FETCHED = 'refs/notes/last-fetched';

/** Some writer wins each round, so this many runs can write at the same instant. */
const MAX_ROUNDS = 50;
const MAX_OUTAGES = 3;
const MAX_PAUSE_MS = 300;

/** Returns the tip of the notes at `url`, once they have the line. It never forces, so no other note is lost. */
export async function ensureNote(mirror: GitMirror, url: string, note: NoteLine): Promise<string> {
  let outages = 0;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    try {
      const tip = await fetchNotes(mirror, url);
      const wanted = await withLine(mirror, tip, note);
      if (wanted === tip || (await moveNotes(mirror, url, { tip, wanted, signal: await note.fence() }))) return wanted;
    } catch (error) {
      if (!(error instanceof JobFailed) || error.failure !== 'transient' || ++outages === MAX_OUTAGES) throw error;
    }
    await sleep(Math.random() * MAX_PAUSE_MS, undefined, { signal: mirror.store.options.signal });
  }
  throw new JobFailed('transient', `Others kept writing to ${NOTES_REF}.`);
}

async function tipAt({ repository }: GitMirror, url: string): Promise<string | null> {
  const listing = await (await repository.gitForRemote(url)).text(['ls-remote', '--', url, NOTES_REF]);
  return new RegExp(`^(\\w+)\t${NOTES_REF}$`, 'm').exec(listing)?.[1] ?? null;
}

/** Null if there are no notes yet. */
async function fetchNotes(mirror: GitMirror, url: string): Promise<string | null> {
  const { repository, store } = mirror;
  if ((await tipAt(mirror, url)) === null) return null;
  return store.whileLocked(async () => {
    await Promise.all(['shallow.lock', `${LAST_FETCHED}.lock`].map((name) => remove(join(store.dir, name))));
    await (await repository.gitForRemote(url)).run([...FETCH_COMMAND, '--', url, `+${NOTES_REF}:${LAST_FETCHED}`]);
    return store.git.text(['rev-parse', '--verify', LAST_FETCHED]);
  });
}

/** `tip` itself if it has the line, or else a commit that builds on it. */
async function withLine({ store, history }: GitMirror, tip: string | null, note: NoteLine): Promise<string> {
  const { commit, line, author, upstreamTip } = note;
  if (upstreamTip && (tip === null || (await history.contains(upstreamTip, tip)))) return upstreamTip;
  const { name, email } = identityOf('author', [], { GIT_AUTHOR_NAME: author.name, GIT_AUTHOR_EMAIL: author.email });
  return store.withScratch(async ({ git }) => {
    const notes = ['notes', `--ref=${NOTES_REF}`];
    if (tip !== null) {
      await git.run(['update-ref', NOTES_REF, tip]);
      if ((await git.textOrNull([...notes, 'show', commit]))?.includes(line)) return tip;
    }
    const settings = [['user.name', name] as const, ['user.email', email] as const];
    await git.with({ settings }).run([...notes, 'append', '--file=-', commit], line);
    return git.text(['rev-parse', '--verify', NOTES_REF]);
  });
}

interface NotesMove {
  tip: string | null;
  wanted: string;
  signal: AbortSignal;
}

/** False if the notes were no longer at `tip`. Servers word a lost race in many ways, so the ref decides. */
async function moveNotes(mirror: GitMirror, url: string, { tip, wanted, signal }: NotesMove): Promise<boolean> {
  const { repository, store } = mirror;
  // A push into the checkout would run the user's hooks.
  const checkout = url === repository.repo.location ? mirror.checkout : null;
  await checkout?.fetch(store.dir, wanted);
  const git = checkout ? repository.usersGitIn(url) : await repository.gitForRemote(url, 'write');
  const args = checkout
    ? ['update-ref', '-m', 'slipway', NOTES_REF, wanted, tip ?? '']
    : ['push', '--no-signed', '--no-follow-tags', '--recurse-submodules=no', '--', url, `${wanted}:${NOTES_REF}`];
  const { exitCode, stderr } = await git.with({ signal, settings: [['push.pushOption', '']] }).runUnchecked(args);
  if (exitCode === 0) return true;
  if ((await tipAt(mirror, url)) !== tip) return false;
  throw gitFailure(args, url, stderr);
}
