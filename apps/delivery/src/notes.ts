// Writes the statement that the coordinator signed as a git note. No failure here holds up a delivery.
import { JobFailed, type JobInput, type Repo } from '@slipway/contracts';
import { ensureNote, type GitMirror } from '@slipway/git';
import { pushUrlOf, upstreamOf } from './forge';
import type { DeliveryContext } from './job';
import { isInFork } from './pull-request/set-status';

interface NoteContext {
  job: JobInput<'publish'> | JobInput<'post-check'>;
  mirror: GitMirror;
  context: DeliveryContext;
}

/** The tip of the notes that have the statement, or else why they do not. Neither, if none was to be written. */
export interface NoteOutcome {
  tip?: string;
  problem?: string;
}

/** For a pull request that is open already. A fork takes no ref but its branch from us, and CI does not look there. */
export function notesUrlOfPull(repo: Repo): string {
  return isInFork(repo) ? upstreamOf(repo) : pushUrlOf(repo);
}

/** Only if the operator has asked for it. */
export async function pushNote(noting: NoteContext, urls: readonly string[]): Promise<NoteOutcome> {
  if (!noting.job.note?.push) return {};
  const outcomes = await Promise.all(urls.map((url) => writeNote(noting, url, 'on the server')));
  return outcomes.find(({ problem }) => problem) ?? outcomes[0] ?? {};
}

export async function noteInCheckout(noting: NoteContext, pushed: NoteOutcome): Promise<void> {
  const { mirror, context } = noting;
  if (mirror.checkout === null) return;
  const { problem } = await writeNote(noting, noting.job.repo.location, 'of your checkout', pushed.tip);
  if (problem) context.reporter.trace('warning', problem);
}

async function writeNote(noting: NoteContext, url: string, where: string, upstreamTip?: string): Promise<NoteOutcome> {
  const { job, mirror, context } = noting;
  if (!job.note) return {};
  const note = { commit: job.at.sha, line: JSON.stringify(job.note.envelope), author: job.committer ?? {} };
  try {
    return { tip: await ensureNote(mirror, url, { ...note, upstreamTip, fence: () => context.fence() }) };
  } catch (error) {
    if (!(error instanceof JobFailed)) throw error;
    const what = `The signed statement is not in the git notes ${where}`;
    // The run does not stop for this, so there will be nothing to resume.
    const why = context.masker.text(error.message.replace(/,? (then|and) resume the run/, ''));
    return { problem: `${what}; \`slipway attestation show ${job.run_id}\` prints it. ${why}` };
  }
}
