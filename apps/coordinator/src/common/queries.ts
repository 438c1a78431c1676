import { RepoKey, RunState, word } from '@slipway/contracts';
import * as z from 'zod';

/** The most records in one answer. */
const PAGE = 1000;
const BRIEF_PAGE = 10_000;

export const NoFields = z.strictObject({});

export const Position = z.coerce.number().int().min(0);

export const RunsQuery = z.object({
  limit: z.coerce.number().int().min(1).max(PAGE).default(50),
  after: z
    .string()
    .regex(/^b?\d{1,16}$/, 'must be the `next` of a page')
    .optional()
    .describe('The `next` of the previous page.'),
  state: z
    .preprocess(
      (given) => (typeof given === 'string' ? given.split(',') : given),
      z.array(word(RunState.options as [RunState, ...RunState[]])),
    )
    .optional()
    .describe('Any of these states. Commas may separate them.'),
  repo: z.string().min(1).optional().describe("A repository's URL or path, in any spelling."),
  order: word(['newest', 'attention'])
    .default('newest')
    .describe('`attention` puts the runs that need a person first.'),
});

export const FeedQuery = z.object({
  limit: z.coerce.number().int().min(1).max(PAGE).default(PAGE),
  after: Position.default(0).describe('Where to read on from. For a stream, Last-Event-ID takes its place.'),
});

export const LogsQuery = FeedQuery.extend({
  limit: z.coerce
    .number()
    .int()
    .min(1)
    .max(BRIEF_PAGE)
    .default(PAGE)
    .describe(`More than ${PAGE} only with \`detail=false\`.`),
  detail: z.stringbool().default(true).describe('`false` leaves out prompts, envelopes and output.'),
}).refine(({ limit, detail }) => !detail || limit <= PAGE, {
  path: ['limit'],
  error: `more than ${PAGE} needs detail=false`,
});

export const KnowledgeQuery = z.object({
  repo: z.string().min(1).optional().describe("The repository's URL or path."),
  key: RepoKey.optional().describe('In place of `repo`: a `key` from `GET /knowledge/repositories`.'),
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
