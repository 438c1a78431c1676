import type { Reply } from '../local-forge';

const PAGE_SIZE = 100;

/** By the name of the operation. The suite `gitea` holds these replies to GitHub's schema. */
const ANSWERS = {
  Edits(github, { number }) {
    const { created_at, edited_at, renamed_at } = github.item(number);
    const nodes = renamed_at ? [{ __typename: 'RenamedTitleEvent', createdAt: renamed_at }] : [];
    return { repository: { issue: { createdAt: created_at, lastEditedAt: edited_at, timelineItems: { nodes } } } };
  },
  Queue(github, { number }) {
    const isMergeQueueEnabled = github.rules.includes('merge_queue') || github.item(number).classic_queue === true;
    return { repository: { pullRequest: { isMergeQueueEnabled } } };
  },
  Reviews: (github, { number }) => ({
    repository: { pullRequest: { reviewDecision: github.item(number).review_decision ?? null } },
  }),
  Viewer: (github) => ({ viewer: { databaseId: github.user('helper[bot]').id, login: 'helper[bot]' } }),
  Threads({ notes }, { number, after }) {
    const firsts = notes.visible(notes.lines, number).filter(({ in_reply_to_id }) => !in_reply_to_id);
    const end = Number(after ?? 0) + PAGE_SIZE;
    const nodes = firsts.slice(end - PAGE_SIZE, end).map(({ id }) => ({
      id: `PRRT_${id}`,
      isResolved: notes.resolved.has(id),
      comments: { nodes: [{ fullDatabaseId: String(id) }] },
    }));
    const pageInfo = { hasNextPage: firsts.length > end, endCursor: String(end) };
    return { repository: { pullRequest: { reviewThreads: { nodes, pageInfo } } } };
  },
  Resolve({ notes }, { id }) {
    notes.resolved.add(Number(/^PRRT_(\d+)$/.exec(id)![1]));
    return { resolveReviewThread: { thread: { isResolved: true } } };
  },
};

export function answerGraphql(github, { query, variables }): Reply {
  return [200, { data: ANSWERS[/^\w+ (\w+)/.exec(query)![1]](github, variables) }];
}
