import * as z from 'zod';

/** The most records in one answer. */
export const MAX_PAGE_SIZE = 1000;

export const Position = z.coerce.number().int().min(0);

export const FeedQuery = z.object({
  limit: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(MAX_PAGE_SIZE),
  after: Position.default(0).describe('Where to read on from. For a stream, Last-Event-ID takes its place.'),
});
export type FeedQuery = z.infer<typeof FeedQuery>;
