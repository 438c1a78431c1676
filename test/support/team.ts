// People and a CI at work on a project of test/support/forge.ts. They use the forge alone, and type no command.
import type { Forge } from './forge';
import { GOOD_WORK, RIGHT } from './sample';
import { until } from './slipway';

type Project = Awaited<ReturnType<Forge['project']>>;

export const FOLLOW_ALL = { checks: true, comments: true, conflicts: true, merge: 'squash' };

/** A coder that answers every comment with a change. Each call writes another first line. */
export function revisingCoder() {
  let calls = 0;
  return ({ comments = [] }) => {
    const source = `// Call ${++calls}.\n${RIGHT['src/subtract.js']}`;
    const answers = comments.map(({ id }) => ({ id, done: true, reply: `Done in call ${calls}.` }));
    const write = { ...(calls === 1 && GOOD_WORK), 'src/subtract.js': source };
    return { write, envelope: { answers } };
  };
}

export function teamOf({ api, headOf, pulls }: Project) {
  const comments = (number: number) => api('GET', `/issues/${number}/comments`);
  const statusComments = async (number: number) =>
    (await comments(number)).filter(({ body }) => body.includes('<!-- slipway:status'));
  return {
    comments,
    statusComments,
    /** Those on the pull request itself, and those on its lines. */
    async everyComment(number: number) {
      const reviews = await api('GET', `/pulls/${number}/reviews`);
      const onLines = await Promise.all(reviews.map(({ id }) => api('GET', `/pulls/${number}/reviews/${id}/comments`)));
      return [...(await comments(number)), ...onLines.flat()];
    },
    protectMain: (rules = {}) =>
      api('POST', '/branch_protections', {
        ...{ rule_name: 'main', enable_push: true, enable_push_whitelist: true, push_whitelist_usernames: ['shop'] },
        ...{ enable_status_check: true, status_check_contexts: ['ci', 'slipway'], block_on_outdated_branch: true },
        ...rules,
      }),
    async openIssue(title: string, label?: string) {
      const { number } = await api('POST', '/issues', { title, body: 'We need it for refunds.' });
      if (!label) return number;
      const { id } = await api('POST', '/labels', { name: label, color: '#00aabb' });
      await api('POST', `/issues/${number}/labels`, { labels: [id] });
      return number;
    },
    comment: (number: number, body: string) => api('POST', `/issues/${number}/comments`, { body }),
    review: (number: number, event: string, comments: object[] = []) =>
      api('POST', `/pulls/${number}/reviews`, { event, comments }),
    ci: (sha: string, state: string, description = '') =>
      api('POST', `/statuses/${sha}`, { context: 'ci', state, description }),
    pull: (index = 0) => until(async () => (await pulls())[index]),
    /** The branch's next head, once Slipway has marked it as passed. */
    nextHead: (branch: string, before: string) =>
      until(async () => {
        const head = headOf(branch);
        if (head === before || head === '') return null;
        const statuses = await api('GET', `/commits/${head}/statuses`);
        return statuses.some(({ context, status }) => context === 'slipway' && status === 'success') ? head : null;
      }),
    /** Waits until Slipway's status comment has the words. */
    says: (number: number, words: string | RegExp) =>
      until(async () => (await statusComments(number)).find(({ body }) => body.match(words))?.body),
    treeOf: async (sha: string) => {
      const { tree } = await api('GET', `/git/trees/${sha}?recursive=true`);
      return tree.map((entry) => `${entry.mode} ${entry.sha} ${entry.path}`);
    },
  };
}
