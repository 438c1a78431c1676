// A task folder's files on disk.
import { randomUUID } from 'node:crypto';
import { copyFile, readdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { BadInput, type Repo } from '@slipway/contracts';
import { type Folder, FOLDER_FILES, type FolderFile, type FolderUpdate } from '@slipway/task-folders';
import { locateRepo, NoRepository } from '@slipway/git';
import { readTextFile } from '../request/text-file';

export interface DiskFolder extends Folder {
  /** Where each file is, in the letter case that it was saved with. */
  paths: Record<FolderFile, string>;
}

/** `argument` is the folder, or its context.md. */
export async function findFolder(argument: string): Promise<string> {
  const found = await stat(argument).catch(() => null);
  if (found?.isDirectory()) return argument.replace(/(?<=.)\/+$/, '');
  if (found && basename(argument).toLowerCase() === 'context.md') return dirname(argument);
  const problem = found ? 'is neither a task folder nor its context.md' : 'does not exist';
  throw new BadInput(`${argument} ${problem}; give a folder whose context.md describes the task.`);
}

export async function loadFolder(name: string): Promise<DiskFolder> {
  const entries = await readdir(name);
  const folder = { name, texts: {}, paths: {} } as DiskFolder;
  for (const file of FOLDER_FILES) {
    const saved = entries.includes(file) ? file : entries.find((entry) => entry.toLowerCase() === file);
    folder.paths[file] = join(name, saved ?? file);
    if (saved) folder.texts[file] = await readTextFile(folder.paths[file]);
  }
  return folder;
}

/** The checkout that holds the folder, else the current one. */
export async function checkoutOf(folder: string): Promise<Repo | null> {
  for (const place of [await realpath(folder), process.cwd()]) {
    try {
      return await locateRepo('.', place, process.env);
    } catch (error) {
      if (!(error instanceof NoRepository)) throw error;
    }
  }
  return null;
}

/** No file is replaced until all of the new texts are on disk. Returns where a person's replaced texts are kept. */
export async function applyUpdate({ paths }: DiskFolder, { writes, toBackUp }: FolderUpdate): Promise<string[]> {
  const mark = randomUUID().slice(0, 8);
  const tempFileOf = (file: FolderFile): string => `${paths[file]}.${mark}.tmp`;
  const copyOf = (file: FolderFile): string => `${paths[file]}.${mark}.bak`;
  try {
    for (const { file, text } of writes) if (text !== null) await writeFile(tempFileOf(file), text, { flush: true });
    for (const file of toBackUp) await copyFile(paths[file], copyOf(file));
    for (const { file, text } of writes)
      await (text === null ? rm(paths[file], { force: true }) : rename(tempFileOf(file), paths[file]));
  } finally {
    await Promise.all(writes.map(({ file }) => rm(tempFileOf(file), { force: true })));
  }
  return toBackUp.map(copyOf);
}
