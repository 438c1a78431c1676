// Only GraphQL knows whether a thread is resolved. Its threads are matched to REST's by their first comment.
import * as z from 'zod';
import type { Api } from './api';
import { graphql } from './graphql';

const Thread = z.object({
  id: z.string(),
  isResolved: z.boolean(),
  comments: z.object({ nodes: z.array(z.object({ fullDatabaseId: z.string() })) }),
});
type Thread = z.infer<typeof Thread>;

const ThreadPage = z.object({
  nodes: z.array(Thread),
  pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
});

const THREADS = {
  document: `query Threads($owner: String!, $repo: String!, $number: Int!, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        reviewThreads(first: 100, after: $after) {
          nodes { id isResolved comments(first: 1) { nodes { fullDatabaseId } } }
          pageInfo { hasNextPage endCursor }
        }
      }
    }
  }`,
  data: z.object({ repository: z.object({ pullRequest: z.object({ reviewThreads: ThreadPage }) }) }),
  permission: 'Pull requests: read',
};

const RESOLVE = {
  document: `mutation Resolve($id: ID!) {
    resolveReviewThread(input: { threadId: $id }) { thread { isResolved } }
  }`,
  data: z.object({ resolveReviewThread: z.object({ thread: z.object({ isResolved: z.boolean() }) }) }),
  permission: 'Contents: write',
};

async function threadsOf(api: Api, number: number, after: string | null = null): Promise<Thread[]> {
  const { repository } = await graphql(api, THREADS, { ...api.repo, number, after });
  const { nodes, pageInfo } = repository.pullRequest.reviewThreads;
  return pageInfo.hasNextPage ? [...nodes, ...(await threadsOf(api, number, pageInfo.endCursor))] : nodes;
}

const nameOf = ({ comments }: Thread): string | undefined => comments.nodes[0]?.fullDatabaseId;

export async function resolvedThreads(api: Api, pull: number): Promise<Set<string>> {
  const resolved = (await threadsOf(api, pull)).filter(({ isResolved }) => isResolved);
  return new Set(resolved.flatMap((thread) => nameOf(thread) ?? []));
}

/** A thread that was deleted needs no resolving. */
export async function resolve(api: Api, pull: number, name: string): Promise<void> {
  const thread = (await threadsOf(api, pull)).find((one) => nameOf(one) === name);
  if (thread && !thread.isResolved) await graphql(api, RESOLVE, { id: thread.id });
}
