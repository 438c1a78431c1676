// How a learning becomes a record. Every server has to give the same learning the same id.
import { clip, type KnowledgeRecord, type Learning, MAX_LEARNING_LENGTH } from '@slipway/contracts';
import type { Run } from '@slipway/workflow';
import { shortHash, storableLine } from '../common/text';
import { repoKey } from '../repositories/keys';

/** So that one agent with much to say does not crowd out what other runs learned. */
const MAX_LEARNINGS_PER_JOB = 10;

export interface Learned extends KnowledgeRecord {
  kept_here: boolean;
}

/** Letter case, spacing and a full stop make no new learning, and nor does its kind. */
export function idOf(text: string): string {
  return shortHash(storableLine(text).toLowerCase().replace(/ ?\.$/, ''));
}

export function recordOf(repo: string, { kind, text }: Learning, runId: string | null): KnowledgeRecord {
  const kept = clip(storableLine(text), MAX_LEARNING_LENGTH);
  return { repo, id: idOf(kept), revision: 0, learning: { kind, text: kept }, run_id: runId };
}

/** What the agents reported with the work that the run kept. An evaluation's work is old, and is thrown away. */
export function learnedBy(run: Run, keptHere: boolean): Learned[] {
  if (run.kind !== 'change' || run.options.evaluation) return [];
  return run.checkpoints
    .flatMap(({ work }) => work?.learnings?.slice(0, MAX_LEARNINGS_PER_JOB) ?? [])
    .filter(({ text }) => storableLine(text) !== '')
    .map((learning) => ({ ...recordOf(repoKey(run.repo), learning, run.id), kept_here: keptHere }));
}
