// The history that a program keeps of one session, as a file of JSON lines, and its form between two jobs.
import { constants } from 'node:fs';
import { lstat, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import type { AgentSessionOptions } from '../types';
import { parseJson } from './run-program';

const MAX_HISTORY_BYTES = 32 * 1024 * 1024;
const MAX_DEPTH = 5;

const Entry = z.looseObject({ type: z.string() });
export type HistoryEntry = z.infer<typeof Entry>;

const SavedSession = z.object({ program: z.string(), id: z.guid(), workspace: z.string(), entries: z.array(Entry) });
export type SavedSession = z.infer<typeof SavedSession>;

export interface HistoryFormat {
  program: string;
  /** The folder of the program's own that holds the file, at any depth. The file's name ends with the session's id. */
  folder: string;
  /** An entry with a prompt. Given a history with none, a program may go on as if nothing had been said. */
  prompt: z.ZodType;
  /** The types of the entries that are not saved. */
  omitted?: readonly string[];
}

/** The agent can put anything in its folder, so this follows no link, and takes only a plain file with one name. */
async function findFile(path: string, suffix: string, depth = 0): Promise<string | null> {
  const stats = await lstat(path).catch(() => null);
  if (stats?.isFile())
    return path.endsWith(suffix) && stats.nlink === 1 && stats.size <= MAX_HISTORY_BYTES ? path : null;
  if (!stats?.isDirectory() || depth > MAX_DEPTH) return null;
  for (const name of await readdir(path).catch(() => [])) {
    const found = await findFile(join(path, name), suffix, depth + 1);
    if (found !== null) return found;
  }
  return null;
}

/** For `AgentSession.save`. Call it between turns, when no process of the agent's is left to swap a file. */
export async function saveHistory(
  { program, folder, omitted = [] }: HistoryFormat,
  { dir, sandbox }: Pick<AgentSessionOptions, 'dir' | 'sandbox'>,
  { id, secrets }: { id: string | null; secrets: Iterable<string> },
): Promise<string | null> {
  const path = id === null ? null : await findFile(join(dir, folder), `${id}.jsonl`);
  if (id === null || path === null) return null;
  const flag = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
  let text = await readFile(path, { encoding: 'utf8', flag }).catch(() => '');
  for (const secret of secrets) text = text.replaceAll(JSON.stringify(secret).slice(1, -1), '***');
  const entries = text
    .split('\n')
    .flatMap((line) => Entry.safeParse(parseJson(line)).data ?? [])
    .filter(({ type }) => !omitted.includes(type));
  const saved: SavedSession = { program, id, workspace: sandbox.workspaceDir, entries };
  return entries.length > 0 ? JSON.stringify(saved) : null;
}

/** Null unless `text` is a session that this program can go on from. */
export function parseSaved({ program, prompt }: HistoryFormat, text: string | undefined): SavedSession | null {
  const saved = SavedSession.safeParse(parseJson(text ?? '')).data;
  return saved?.program === program && saved.entries.some((entry) => prompt.safeParse(entry).success) ? saved : null;
}

export async function writeHistory(path: string, entries: readonly HistoryEntry[]): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
}
