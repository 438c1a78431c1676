import type { IssueSighting, IssueText } from '@slipway/contracts';
import type { IssueView } from '../adapters/follow-types';
import { forAgents } from '../comments';
import { withoutHiddenComments } from '../hidden-text';
import type { Clients } from './clients';
import { commandsIn, countFromOthers, readConversation, type SortedNote, statusNote } from './conversation';

export async function sightIssue(
  clients: Clients,
  issue: IssueView & { number: number },
  label: string | null,
): Promise<IssueSighting> {
  const { follow } = clients;
  const { number } = issue;
  const { notes, trust } = await readConversation(clients, { kind: 'issue', number });
  const hasLabel = label !== null && issue.labels.some((name) => name.toLowerCase() === label.toLowerCase());
  const labelling = hasLabel ? await follow.lastLabelling(number, label) : null;
  const labelled =
    labelling?.by && (await trust.roleOf(labelling.by)) === 'writer'
      ? { id: labelling.id, by: labelling.by.name, at: labelling.at }
      : null;
  const commands = commandsIn(notes);
  const text = labelled || commands.length > 0 ? textOf(issue, notes) : null;
  // Asked after the text was read, so that no edit can fall between the two unnoticed.
  const editedAt = text && !(await trust.canWrite(issue.author)) ? await follow.lastEdit(number) : null;
  return {
    kind: 'issue',
    state: issue.state,
    url: issue.url,
    labelled,
    commands,
    text,
    stranger_edited_at: editedAt,
    status_written_at: statusNote(notes)?.updated_at ?? null,
  };
}

function textOf({ title, body }: IssueView, notes: readonly SortedNote[]): IssueText {
  const writers = notes.filter(({ role }) => role === 'writer').map((note) => ({ author: note.by, body: note.body }));
  return {
    title: withoutHiddenComments(title),
    body: withoutHiddenComments(body),
    comments: { ...forAgents(writers), from_others: countFromOthers(notes) },
  };
}
