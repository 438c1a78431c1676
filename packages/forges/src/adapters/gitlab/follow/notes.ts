import type { ItemRef } from '@slipway/contracts';
import { parseReply } from '../../../http';
import type { FollowClient, Note } from '../../follow-types';
import { PAGE_SIZE } from '../gitbeaker';
import { authorsAmong } from './authors';
import type { Project } from './project';
import { Discussion } from './schemas';
import { standingVerdicts } from './verdicts';

/** The notes of a review that is not submitted are not among them. */
export async function discussionsOf({ api, path }: Project, { kind, number }: ItemRef): Promise<Discussion[]> {
  const discussions = kind === 'pull' ? api.MergeRequestDiscussions : api.IssueDiscussions;
  return parseReply(Discussion.array(), await discussions.all(path, number, { perPage: PAGE_SIZE }));
}

type Notes = Pick<FollowClient, 'notes' | 'resolvedThreads' | 'comment' | 'editComment' | 'reply' | 'resolve'>;

export function notesOf(project: Project): Notes {
  const { api } = project;
  const notesApi = ({ kind }: ItemRef): typeof api.MergeRequestNotes | typeof api.IssueNotes =>
    kind === 'pull' ? api.MergeRequestNotes : api.IssueNotes;

  return {
    notes: (item) => readNotes(project, item),
    async resolvedThreads(number) {
      const resolved = (await discussionsOf(project, { kind: 'pull', number })).filter(({ notes }) => {
        const resolvable = notes.filter((note) => note.resolvable);
        return resolvable.length > 0 && resolvable.every((note) => note.resolved);
      });
      return new Set(resolved.map(({ id }) => id));
    },
    comment: async (item, body) => notesApi(item).create(await project.id(), item.number, body),
    editComment: async (item, note, body) =>
      notesApi(item).edit(await project.id(), item.number, Number(note.id), { body }),
    async reply({ number }, { id, thread }, body) {
      if (thread === undefined) throw new Error(`The note ${id} is in no thread.`);
      return api.MergeRequestDiscussions.addNote(await project.id(), number, thread, body);
    },
    resolve: async (number, thread) => api.MergeRequestDiscussions.resolve(await project.id(), number, thread, true),
  };
}

async function readNotes(project: Project, item: ItemRef): Promise<Note[]> {
  const all = (await discussionsOf(project, item))
    .flatMap((discussion) => discussion.notes.map((note) => ({ note, discussion })))
    .sort((a, b) => a.note.created_at.localeCompare(b.note.created_at) || a.note.id - b.note.id);
  const events = all.map(({ note }) => note).filter(({ system }) => system);
  const verdicts = await standingVerdicts(project, item.number, item.kind === 'pull' ? events : []);
  const shown = all.filter(({ note }) => (note.system ? verdicts.has(note.id) : !note.internal && !note.confidential));
  const people = shown.map(({ note }) => note.author);
  const authorFor = await authorsAmong(project, people);
  const head = shown.some(({ note }) => note.position) ? (await project.mergeRequest(item.number)).sha : null;
  const page = `${project.root}/${project.path}/-/${item.kind === 'pull' ? 'merge_requests' : 'issues'}/${item.number}`;

  return shown.map(({ note, discussion }): Note => {
    const { id, author, body, created_at, updated_at } = note;
    const common = { id: String(id), author: authorFor(author), created_at, updated_at, url: `${page}#note_${id}` };
    if (note.system) return { ...common, type: 'review', body: '', verdict: verdicts.get(id) };
    // A reply would turn a lone comment into an open thread, which can keep the merge request from being merged.
    if (discussion.individual_note) return { ...common, type: 'comment', body };
    const position = discussion.notes[0]?.position;
    if (!position) return { ...common, type: 'comment', body, thread: discussion.id };
    // GitLab moves a position to each new head for as long as its line is there.
    const line = position.head_sha === head ? (position.new_line ?? null) : null;
    const place = { path: position.new_path || position.old_path, line, diff: null };
    return { ...common, type: 'line', body, thread: discussion.id, place };
  });
}
