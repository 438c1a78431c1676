// What is known of repositories, as the API gives it and as servers exchange it.
import * as z from 'zod';
import { Repo } from './code';
import { Instant } from './fields';
import { Learning } from './learning';
import { count } from './text';

export const MAX_LEARNING_LENGTH = 1000;
export const MAX_REPO_KEY_LENGTH = 500;
/** The most records in one page or one merge. */
export const KNOWLEDGE_PAGE = 500;

const Id = z.string().regex(/^[0-9a-f]{16}$/);
export const RepoKey = z
  .string()
  .max(MAX_REPO_KEY_LENGTH)
  .regex(/^[^\p{Cc}\p{Cs}]+$/u, 'must be one line of text');

/**
 * A learning, or with no `learning` the record that it was removed. Of two records with one id, the higher `revision`
 * wins.
 */
export const KnowledgeRecord = z.object({
  repo: RepoKey,
  id: Id,
  revision: z.int().min(0).max(1_000_000_000),
  learning: Learning.extend({ text: z.string().min(1).max(MAX_LEARNING_LENGTH) }).nullable(),
  /** The run that learned it; null if a person added it. */
  run_id: z
    .string()
    .regex(/^[0-9a-f]{1,64}$/)
    .nullable(),
});
export type KnowledgeRecord = z.infer<typeof KnowledgeRecord>;

export const KnowledgePage = z.object({
  records: z.array(KnowledgeRecord).max(KNOWLEDGE_PAGE),
  next: z.string().nullable(),
});
export type KnowledgePage = z.infer<typeof KnowledgePage>;

export const KnowledgeEntry = Learning.extend({ id: Id, run_id: z.string().nullable() });
export type KnowledgeEntry = z.infer<typeof KnowledgeEntry>;

export const KnowledgeList = z.object({ repo: z.string(), entries: z.array(KnowledgeEntry) });
export type KnowledgeList = z.infer<typeof KnowledgeList>;

/** An item of `GET /knowledge/repositories`. `key` is the same for a checkout and its remote. */
export const KnownRepo = z.object({ key: z.string(), learnings: z.int() });
export type KnownRepo = z.infer<typeof KnownRepo>;

export const KnowledgeChange = z.object({ repo: z.string(), entry: KnowledgeEntry, changed: z.boolean() });
export type KnowledgeChange = z.infer<typeof KnowledgeChange>;

/** `config_file` is for the embedded stack: the configuration that names the server to sync with. */
export const TransferKnowledge = z.strictObject({ config_file: z.string().min(1).optional() });
export type TransferKnowledge = z.infer<typeof TransferKnowledge>;

const GivenRepo = z.union([z.string().min(1), Repo, z.strictObject({ key: RepoKey })]);
export type GivenRepo = z.infer<typeof GivenRepo>;

export const AddKnowledge = TransferKnowledge.extend({ repo: GivenRepo, ...Learning.shape });
export const RemoveKnowledge = TransferKnowledge.extend({
  repo: GivenRepo,
  id: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[0-9a-f]{1,16}$/, 'must be the id of a learning, or the start of it'),
});
export const MergeKnowledge = KnowledgePage.pick({ records: true });

/** What a merge changed where the records arrived. */
export const Merged = z.object({
  added: z.int(),
  removed: z.int(),
  unlisted: z.int().optional().describe('Learnings left out, as the server does not take their repositories'),
});
export type Merged = z.infer<typeof Merged>;

export const Transferred = Merged.extend({ url: z.string() });
export type Transferred = z.infer<typeof Transferred>;

/** How the last exchange with the configured server went. `off`: none is configured. `never`: none has been tried. */
export const SyncState = z.object({
  status: z.enum(['off', 'never', 'syncing', 'synced', 'failed']),
  url: z.string().nullable(),
  /** When the last exchange ended. */
  at: Instant.nullable(),
  error: z.string().nullable(),
});
export type SyncState = z.infer<typeof SyncState>;

export function describeSync({ status, url, at, error }: SyncState): string {
  return {
    off: 'off',
    never: `not yet synced with ${url}`,
    syncing: `syncing with ${url}`,
    synced: `synced with ${url} at ${at}`,
    failed: `failed: ${error}`,
  }[status];
}

export function describeMerged({ added, removed, unlisted }: Merged): string {
  const leftOut = unlisted ? `, ${unlisted} left out for want of an entry under repos` : '';
  return `${count(added, 'learning')} added, ${removed} removed${leftOut}`;
}
