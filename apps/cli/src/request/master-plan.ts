// Finds on the user's disk what the rows of a master plan name.
import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { BadInput, type Repo } from '@slipway/contracts';
import { type MasterPlan, readSubPlan, type RepoRow, rowError, shortRepoName } from '@slipway/plans';
import { isUrl, locateRepo, NoRepository } from '@slipway/git';
import { readTextFile } from './text-file';

export interface FoundRow {
  row: RepoRow;
  repo: Repo;
  text: string;
  read: ReturnType<typeof readSubPlan>;
}

export const fromFolder = (folder: string, path: string): string =>
  resolve(folder, path.replace(/^~(?=\/|$)/, homedir()));

/** The repository that holds a folder, if one does. */
export async function repoHolding(folder: string): Promise<Repo | null> {
  if (!existsSync(folder)) return null;
  return locateRepo(folder, folder, process.env).catch((error: unknown) => {
    if (error instanceof NoRepository) return null;
    throw error;
  });
}

/** The repository whose root this is. A folder inside one is a package of it, and no repository. */
export async function repoAt(folder: string): Promise<Repo | null> {
  if (!existsSync(resolve(folder, '.git')) && !existsSync(resolve(folder, 'HEAD'))) return null;
  const repo = await repoHolding(folder);
  return repo?.location === (await realpath(folder)) ? repo : null;
}

async function repoOfRow({ label, locations }: RepoRow, folders: string[], given: Repo[]): Promise<Repo> {
  for (const location of locations) {
    if (isUrl(location)) return locateRepo(location, process.cwd(), process.env);
    const paths = location === label ? [location, `../${location}`] : [location];
    for (const path of paths.flatMap((written) => folders.map((folder) => fromFolder(folder, written)))) {
      const repo = await repoAt(path);
      if (repo) return repo;
    }
  }
  const fromFlag = given.find(({ name }) =>
    [label, ...locations].some((written) => shortRepoName(written) === shortRepoName(name)),
  );
  if (fromFlag) return fromFlag;
  const path = fromFolder(folders[0] ?? '.', locations[0] ?? label);
  const problem = existsSync(path) ? 'is not the root of a git repository' : 'does not exist';
  throw new BadInput(`${path} ${problem}; correct the path, or give the repository's URL.`);
}

async function subPlanOf({ subPlan }: RepoRow, folders: string[]): Promise<string> {
  const file = folders.map((folder) => fromFolder(folder, subPlan)).find((path) => existsSync(path));
  if (file) return readTextFile(file);
  throw new BadInput(
    `The sub-plan ${subPlan} is not in ${[...new Set(folders)].join(' or ')}; write it, or correct the path.`,
  );
}

/**
 * `file` is null for a plan that came from no file. A repository in `given` stands in for a row whose path leads
 * nowhere.
 */
export async function readRows(master: MasterPlan, file: string | null, given: Repo[]): Promise<FoundRow[]> {
  const folder = file === null ? process.cwd() : dirname(file);
  const holder = (await repoHolding(folder)) ?? undefined;
  const roots = [holder, given[0]].flatMap((repo) => (repo?.checkout ? [repo.location] : []));
  const found: FoundRow[] = [];
  for (const row of master.rows) {
    const inRow = (error: unknown): never => {
      throw error instanceof BadInput ? rowError(master, row, error.message) : error;
    };
    const repo = await repoOfRow(row, [...new Set([...roots.slice(0, holder ? 1 : 0), folder, ...roots])], given).catch(
      inRow,
    );
    const own = repo.checkout ? [repo.location] : [];
    // Rows that give the same path can only mean each its own file.
    const shared = master.rows.some((other) => other !== row && other.subPlan === row.subPlan);
    const text = await subPlanOf(row, shared ? [...own, folder, ...roots] : [folder, ...roots, ...own]).catch(inRow);
    found.push({ row, repo, text, read: readSubPlan(master, row, text) });
  }
  return found;
}
