import { RunState, word } from '@slipway/contracts';
import { z } from 'zod';

/** The most records in one answer. */
const PAGE = 1000;

export const Position = z.coerce.number().int().min(0);

export const RunsQuery = z.object({
  limit: z.coerce.number().int().min(1).max(PAGE).default(50),
  after: Position.optional().describe('The `next` of the previous page.'),
  state: word(RunState.options as [RunState, ...RunState[]]).optional(),
});

export const FeedQuery = z.object({
  limit: z.coerce.number().int().min(1).max(PAGE).default(PAGE),
  after: Position.default(0).describe('Where to read on from. For a stream, Last-Event-ID takes its place.'),
});

export const LogsQuery = FeedQuery.extend({
  detail: z.stringbool().default(true).describe('`false` leaves out prompts, envelopes and output.'),
});

export const KnowledgeQuery = z.object({
  repo: z.string().min(1).describe("The repository's URL, or its path if it has no remote."),
});

export const RecordsQuery = z.object({
  after: z
    .string()
    .regex(/^\P{Cc}*$/u)
    .optional()
    .describe('The `next` of the previous page.'),
});

export const SyncQuery = z.object({
  run: z.string().optional().describe("Go by this run's configuration, and its queue's wishes."),
});
