import { parseReply } from '../../../http';
import type { FollowClient } from '../../follow-types';
import { PAGE_SIZE } from '../gitbeaker';
import { authorOf } from './authors';
import { discussionsOf } from './notes';
import type { Project } from './project';
import { Issue, LabelEvents, Labels, Listed } from './schemas';

/**
 * The system notes that are known to leave the title and the description alone. Any other counts as an edit: the
 * wording differs between versions, and an edit that also ticks a box is recorded only as that tick.
 */
const NO_EDIT = new RegExp(
  '^(mentioned in|assigned to|unassigned|created (branch|merge request)|closed|reopened|set status|' +
    'marked this issue as|(un)?locked |(added|subtracted) .* of time spent|' +
    '(added|changed|removed) (the )?(due date|start date|time estimate|milestone|iteration|weight|health status))',
);

type Issues = Pick<FollowClient, 'labelled' | 'issue' | 'lastLabelling' | 'lastEdit' | 'closeIssue'>;

export function issuesOf(project: Project): Issues {
  const { api, path: projectId } = project;
  const show = async (number: number): Promise<Issue> =>
    parseReply(Issue, await api.Issues.show(number, { projectId }));

  return {
    async labelled(label) {
      // The filter for issues minds letter case, and the search for labels does not.
      const similar = parseReply(Labels, await api.ProjectLabels.all(projectId, { search: label, perPage: PAGE_SIZE }));
      const numbers = new Set<number>();
      for (const name of new Set(similar.map((one) => one.name).filter((one) => isSame(one, label)))) {
        const query = { projectId, labels: name, state: 'opened', scope: 'all', perPage: PAGE_SIZE } as const;
        // "None" and "Any" mean something else to that filter.
        for (const { iid, labels } of parseReply(Listed, await api.Issues.all(query))) {
          if (labels.includes(name)) numbers.add(iid);
        }
      }
      return [...numbers];
    },
    async issue(number) {
      const { web_url, state, title, description, author, labels } = await show(number);
      return {
        url: web_url,
        state: state === 'closed' ? 'closed' : 'open',
        title,
        body: description,
        author: await authorOf(project, author),
        labels,
      };
    },
    async lastLabelling(issue, label) {
      const [last] = parseReply(LabelEvents, await api.IssueLabelEvents.all(projectId, issue, { perPage: PAGE_SIZE }))
        .filter((event) => event.action === 'add' && isSame(event.label?.name, label))
        .sort((a, b) => b.id - a.id);
      return last ? { id: String(last.id), by: await authorOf(project, last.user), at: last.created_at } : null;
    },
    async lastEdit(number) {
      const { created_at } = await show(number);
      return (await discussionsOf(project, { kind: 'issue', number }))
        .flatMap(({ notes }) => notes)
        .filter(({ system, body }) => system && !NO_EDIT.test(body))
        .flatMap((note) => [note.created_at, note.updated_at])
        .reduce((latest, time) => (time > latest ? time : latest), created_at);
    },
    closeIssue: async (number) => api.Issues.edit(await project.id(), number, { stateEvent: 'close' }),
  };
}

function isSame(name: string | undefined, label: string): boolean {
  return name?.toLowerCase() === label.toLowerCase();
}
