// The files in which a release's data is kept: how they are written, and how they are put back into real servers.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { IssuedToken, KnowledgeRecord, RunDetail, RunRequest } from '@slipway/contracts';
import { execa } from 'execa';
import pg from 'pg';

export const TASK_FOLDER = { repo: 'task-folder', path: 'tasks/one' };

export interface StoredRun {
  name: string;
  /** What started it. A task folder has none, since the command makes its request from the files. */
  request?: Partial<RunRequest>;
  /** What a person does next, if the run waits for one. */
  steer?: { command: string; body: object };
  /** As the release showed it last. */
  detail: RunDetail;
}

/** manifest.json: what the release said of its data, and the secrets that only its users held. */
export interface Manifest {
  runs: StoredRun[];
  tokens: IssuedToken[];
  revokedToken: string;
  /** A browser's session, which acts for the first of `tokens`. */
  session: string;
  knowledge: KnowledgeRecord[];
  /** Jobs whose results are in the stream, unread. */
  reportedJobs: string[];
  /** By repository and path, what the release's agents wrote in jobs that they finished. */
  written: Record<string, Record<string, string>>;
}

export async function query<Row extends object>(databaseUrl: string, sql: string): Promise<Row[]> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  return (await client.query<Row>(sql).finally(() => client.end())).rows;
}

/** As plain statements, so that putting it back needs no psql. */
export async function saveDatabase(databaseUrl: string, folder: string): Promise<void> {
  const { stdout } = await execa('pg_dump', ['--no-owner', '--no-privileges', '--rows-per-insert=100', databaseUrl]);
  const statements = stdout.replaceAll(/^\\(un)?restrict .*$/gm, '');
  writeFileSync(join(folder, 'database.sql.gz'), gzipSync(statements, { level: 9 }));
}

export async function restoreDatabase(databaseUrl: string, folder: string): Promise<void> {
  await query(databaseUrl, gunzipSync(readFileSync(join(folder, 'database.sql.gz'))).toString());
}

export async function pack(dir: string, archive: string): Promise<void> {
  await execa('tar', [
    '--create',
    '--gzip',
    '--sort=name',
    '--owner=0',
    '--group=0',
    '--numeric-owner',
    '-f',
    archive,
    '-C',
    dir,
    '.',
  ]);
}

export async function unpack(archive: string, dir: string): Promise<void> {
  await execa('tar', ['--extract', '--gzip', '--no-same-owner', '-f', archive, '-C', dir]);
}
