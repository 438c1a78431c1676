// Where a task belongs, when a plan is split over several repositories.
import { posix } from 'node:path';
import { splitFaults, type Check, type Task } from '@slipway/contracts';
import type { JobEnvironment } from '@slipway/agent-jobs';

/** A repository as the planner sees it. In a list, the first is its working directory. */
export interface PlannedRepo {
  name: string;
  dir: string;
  files: readonly string[];
}

export function plannedReposOf(environment: JobEnvironment, names: readonly string[]): Promise<PlannedRepo[]> {
  const others = environment.relatedRepos.all.map((one) => ({ ...one, repo: one.neighbour.repo }));
  return Promise.all(
    [{ repo: environment.job.repo, mirror: environment.mirror, workspace: environment.workspace }, ...others]
      .filter(({ repo }) => names.includes(repo.name))
      .map(async ({ repo, mirror, workspace }) => ({
        name: repo.name,
        dir: workspace.dir,
        files: await mirror.list(workspace.at),
      })),
  );
}

/** A name that fits no repository is kept as it was written, for `checkSplit` to report. */
export function assignRepository(
  written: string | null,
  files: string[],
  repos: readonly PlannedRepo[],
): Pick<Task, 'repo' | 'files'> {
  const repo = written?.trim();
  if (!repo) return { files };
  const match = findRepo(repo, repos);
  return match ? { repo: match.name, files: files.map((file) => toRepoPath(file, match)) } : { repo, files };
}

function findRepo(written: string, repos: readonly PlannedRepo[]): PlannedRepo | undefined {
  const path = written.replaceAll('`', '').replace(/[/\\]+$/, '');
  if (path === '.') return repos[0];
  const last = path.split(/[/\\:]/).at(-1) ?? '';
  return [path, last, last.replace(/\.git$/i, '')]
    .map((candidate) => repos.find(({ name }) => name.toLowerCase() === candidate.toLowerCase()))
    .find((found) => found !== undefined);
}

function toRepoPath(file: string, { name, dir, files }: PlannedRepo): string {
  const after = (prefix: string): string | null =>
    file.slice(0, prefix.length).toLowerCase() === prefix.toLowerCase() ? file.slice(prefix.length) || '.' : null;
  const certain = after(`${dir}/`) ?? after(`../${name}/`);
  if (certain !== null) return certain;
  const rest = after(`${name}/`);
  if (rest === null) return file;

  // A repository may hold a folder of its own name, as Python's often do. The reading that fits its files better wins.
  const exists = (path: string): boolean => files.some((known) => known === path || known.startsWith(`${path}/`));
  const fit = (path: string): number => (exists(path) ? 2 : Number(exists(posix.dirname(path))));
  if (!exists(file.slice(0, name.length))) return rest;
  return fit(rest) > fit(file) ? rest : file;
}

export function checkSplit(tasks: readonly Task[], names: readonly string[]): Check[] {
  if (names.length === 0) return [];
  const outsideFiles = tasks.flatMap(({ id, repo, files }) =>
    files
      .filter((file) => repo !== undefined && names.includes(repo) && /^(\.\.)?\//.test(file))
      .map((file) => `Task ${id} lists ${file}, which is outside ${repo}; a task changes only its own repository.`),
  );
  const faults = [...splitFaults(tasks, names), ...outsideFiles];
  if (faults.length > 0) return faults.map((note) => ({ item: 'repositories', ok: false, note }));
  return [{ item: 'repositories', ok: true, note: 'Each has a task, and providers come before their consumers.' }];
}
