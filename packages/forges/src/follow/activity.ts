// What goes on in an open pull request: in outline for the coordinator, and in full for a revision.
import { clip, type PullActivity } from '@slipway/contracts';
import type { CheckRun, FollowClient, PullView } from '../adapters/follow-types';
import { nullIfNotFound, nullIfRefused } from '../errors';
import type { FailedCheck, Feedback } from '../follow-types';
import { visibleText } from '../hidden-text';
import type { Clients } from './clients';
import { commandsIn, countFromOthers, readConversation, type SortedNote } from './conversation';
import { forRevision, openNotes } from './open-comments';

const DESCRIPTION_LENGTH = 24_000;
const CHECK_DESCRIPTION_LENGTH = 2000;

export function isRed({ state }: CheckRun): boolean {
  return state === 'failed' || state === 'broken';
}

export async function readActivity(clients: Clients, pull: PullView, bots: readonly string[]): Promise<PullActivity> {
  const { follow } = clients;
  const { notes, trust } = await readConversation(clients, { kind: 'pull', number: pull.number }, bots);
  const { checks, onBase } = await readChecks(follow, pull);
  const isStrangers = pull.from_fork && !(await trust.canWrite(pull.author));
  return {
    checks: checks.map(({ name, state, attempt, canRerun }) => ({
      name,
      state,
      attempt,
      red_on_base: isRedIn(onBase, name),
      green_on_base: onBase.some((check) => check.name === name && check.state === 'passed'),
      can_rerun: canRerun,
    })),
    base_has_checks: onBase.length > 0,
    comments: (await openNotes(follow, pull.number, notes)).map(({ id, by }) => ({ id, by })),
    commands: commandsIn(notes),
    blocked_by: pull.draft ? 'it is a draft' : (requestedChanges(notes) ?? (await follow.blockedBy(pull))),
    stranger_pushed_at: isStrangers ? await follow.lastPush(pull) : null,
  };
}

export async function readFeedback(clients: Clients, pull: PullView, bots: readonly string[]): Promise<Feedback> {
  const { follow } = clients;
  const { notes, trust } = await readConversation(clients, { kind: 'pull', number: pull.number }, bots);
  const isTrusted =
    (await trust.roleOf(pull.author)) !== 'other' ||
    (await trust.canWrite(pull.author)) ||
    (await trust.isOwnAccount(pull.author));
  return {
    description: isTrusted
      ? { title: visibleText(pull.title), body: clip(visibleText(pull.body), DESCRIPTION_LENGTH) }
      : null,
    comments: forRevision(await openNotes(follow, pull.number, notes), notes),
    checks: await failedChecks(follow, pull),
    from_others: countFromOthers(notes),
  };
}

/** The base's checks are read only where they decide something. */
async function readChecks(client: FollowClient, pull: PullView): Promise<{ checks: CheckRun[]; onBase: CheckRun[] }> {
  const checks = (await client.checks({ pull })).toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const needsBase = checks.length === 0 || checks.some(isRed);
  return { checks, onBase: (needsBase ? await nullIfNotFound(client.checks({ branch: pull.base })) : null) ?? [] };
}

function isRedIn(checks: readonly CheckRun[], name: string): boolean {
  return checks.some((check) => check.name === name && isRed(check));
}

async function failedChecks(client: FollowClient, pull: PullView): Promise<FailedCheck[]> {
  const { checks, onBase } = await readChecks(client, pull);
  const failed: FailedCheck[] = [];
  for (const check of checks.filter(({ name, state }) => state === 'failed' && !isRedIn(onBase, name))) {
    const log = check.job === null ? null : await nullIfRefused(client.log(check));
    const description = clip(check.description, CHECK_DESCRIPTION_LENGTH);
    failed.push({ name: check.name, description, url: check.url, log });
  }
  return failed;
}

/** A review that only comments leaves its author's verdict as it was. */
function requestedChanges(notes: readonly SortedNote[]): string | null {
  const verdicts = notes.filter(({ role, verdict = 'commented' }) => role === 'writer' && verdict !== 'commented');
  const latest = new Map(verdicts.map(({ by, verdict }) => [by, verdict]));
  const names = [...latest.keys()].filter((name) => latest.get(name) === 'changes_requested').sort();
  return names.length === 0 ? null : `${names.join(' and ')} asked for changes`;
}
