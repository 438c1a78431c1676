// How learnings and repositories are named, so that every server names them alike.
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import {
  clip,
  type KnowledgeRecord,
  type Learning,
  MAX_LEARNING_LENGTH,
  MAX_REPO_KEY_LENGTH,
  oneLine,
  type Repo,
} from '@slipway/contracts';
import type { Run } from '@slipway/workflow';
import { hostAndPath, isRemote } from '../api/repository';

/** An agent that rambles must not bury what other runs learned. */
const MOST_FROM_ONE_JOB = 10;

export interface Learned extends KnowledgeRecord {
  kept_here: boolean;
}

const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** One line that PostgreSQL can store. */
export const tidy = (text: string): string => oneLine(text.replace(/\p{Cs}/gu, '\ufffd')).normalize();

/** Letter case, spacing and a full stop make no new learning, and nor does its kind. */
export const idOf = (text: string): string => digest(tidy(text).toLowerCase().replace(/ ?\.$/, ''));

function addressOf({ location, remote }: Repo): string {
  const address = remote ?? location;
  if (!isRemote(address)) return resolve('/', location.replace(/^file:\/\//, ''), address.replace(/^file:\/\//, ''));
  try {
    return hostAndPath(address);
  } catch {
    // Git takes addresses that are no URL.
    return address;
  }
}

/** The same for a checkout and its remote, over https or ssh. A repository with no remote goes by its path. */
export function repoKey(repo: Repo): string {
  const address = addressOf(repo);
  const fits = address.length <= MAX_REPO_KEY_LENGTH && !/[\p{Cc}\p{Cs}]/u.test(address);
  return fits ? address : `${clip(tidy(address), 200)}#${digest(address)}`;
}

export function recordOf(repo: string, { kind, text }: Learning, runId: string | null): KnowledgeRecord {
  const kept = clip(tidy(text), MAX_LEARNING_LENGTH);
  return { repo, id: idOf(kept), revision: 0, learning: { kind, text: kept }, run_id: runId };
}

/** What the agents reported with the work that the run kept. */
export function learnedBy(run: Run, keptHere: boolean): Learned[] {
  return run.checkpoints
    .flatMap(({ work }) => work?.learnings?.slice(0, MOST_FROM_ONE_JOB) ?? [])
    .filter(({ text }) => tidy(text) !== '')
    .map((learning) => ({ ...recordOf(repoKey(run.repo), learning, run.id), kept_here: keptHere }));
}
