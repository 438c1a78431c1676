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
import { folderOf, isOnDisk, isRemote, remoteAddress, SCP_LIKE } from '../repositories/address';
import { upstreamOf } from '../repositories/identity';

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

function keyOf(address: string): string {
  const fits = address.length <= MAX_REPO_KEY_LENGTH && !/[\p{Cc}\p{Cs}]/u.test(address);
  return fits ? address : `${clip(tidy(address), 200)}#${digest(address)}`;
}

/** A repository's identity with no port: servers that exchange knowledge need not know the same forges. */
export function repoKey(repo: Repo): string {
  const upstream = upstreamOf(repo);
  const address = remoteAddress(upstream);
  if (address) return keyOf(address.host + address.path);
  // Git takes addresses that are no URL.
  if (isRemote(upstream)) return keyOf(upstream);
  return keyOf(folderOf(isOnDisk(upstream) ? upstream : resolve('/', repo.location, upstream)));
}

/** Where version 1 kept the repository's knowledge: under its address much as it was written, or a checkout's under its path. */
export function formerKeys({ location, remote }: Repo): string[] {
  return [location, remote ?? location].map((written) => {
    if (!isRemote(written))
      return keyOf(resolve('/', location.replace(/^file:\/\//, ''), written.replace(/^file:\/\//, '')));
    const url = URL.parse(SCP_LIKE.test(written) ? `ssh://${written.replace(':', '/')}` : written);
    return keyOf(url ? `${url.hostname}${url.pathname.replace(/(\.git)?\/*$/, '')}`.toLowerCase() : written);
  });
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
