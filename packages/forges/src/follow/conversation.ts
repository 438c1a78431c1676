// An item's notes, sorted by who wrote them.
import { clip, type ForgeCommand, type ItemRef } from '@slipway/contracts';
import type { Note } from '../adapters/follow-types';
import { COMMENT_LENGTH } from '../comments';
import { visibleText } from '../hidden-text';
import type { Clients } from './clients';
import { commandIn } from './comment-kinds';
import { type Marker, markersIn, mayHaveMarker } from './markers';
import { type Role, Trust } from './trust';

const MAX_COMMANDS = 50;

export interface SortedNote extends Note {
  role: Role | 'slipway';
  by: string;
  /** What can be seen of the body. Empty for the role `other`. */
  text: string;
  /** Empty unless the role is `slipway`. */
  markers: Marker<string>[];
}

export interface Conversation {
  /** Oldest first. */
  notes: SortedNote[];
  trust: Trust;
}

export async function readConversation(
  clients: Clients,
  item: ItemRef,
  bots: readonly string[] = [],
): Promise<Conversation> {
  const all = await clients.follow.notes(item);
  const trust = new Trust(clients, all, bots);
  const notes: SortedNote[] = [];
  for (const note of all) {
    const { author, body } = note;
    const markers = mayHaveMarker(body) && (await trust.mayBeSlipway(author)) ? markersIn(body) : [];
    const role = markers.length > 0 ? 'slipway' : await trust.roleOf(author);
    notes.push({ ...note, role, markers, by: author?.name ?? '', text: role === 'other' ? '' : visibleText(body) });
  }
  return { notes, trust };
}

/** The ids that Slipway's markers of this type name. */
export function markedIds(notes: readonly SortedNote[], type: Marker['type']): Set<string | undefined> {
  return new Set(notes.flatMap(({ markers }) => markers.filter((one) => one.type === type).map(({ id }) => id)));
}

export function hasMarker({ markers }: SortedNote, type: Marker['type']): boolean {
  return markers.some((marker) => marker.type === type);
}

export function statusNote(notes: readonly SortedNote[]): SortedNote | undefined {
  return notes.findLast((note) => note.type === 'comment' && hasMarker(note, 'status'));
}

export function commandsIn(notes: readonly SortedNote[]): ForgeCommand[] {
  return notes
    .flatMap(({ id, role, by, text, created_at }) => {
      const command = role === 'writer' ? commandIn(text) : null;
      return command === null ? [] : [{ id, by, text: clip(command, COMMENT_LENGTH), at: created_at }];
    })
    .slice(-MAX_COMMANDS);
}

export function countFromOthers(notes: readonly SortedNote[]): number {
  return notes.filter(({ role, body }) => role === 'other' && body.trim() !== '').length;
}
