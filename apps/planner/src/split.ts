// Where a task belongs, when a plan is split over several repositories.
import { posix } from 'node:path';
import { splitFaults, type Check, type Task } from '@slipway/contracts';
import type { Workbench } from '@slipway/agent-jobs';

/** A repository as the planner sees it. In a list, the first is its working directory. */
export interface Checkout {
  name: string;
  dir: string;
  files: readonly string[];
}

export function checkoutsOf(bench: Workbench, names: readonly string[]): Promise<Checkout[]> {
  const others = bench.neighbours.all.map((one) => ({ ...one, repo: one.neighbour.repo }));
  return Promise.all(
    [{ repo: bench.job.repo, mirror: bench.mirror, workspace: bench.workspace }, ...others]
      .filter(({ repo }) => names.includes(repo.name))
      .map(async ({ repo, mirror, workspace }) => ({
        name: repo.name,
        dir: workspace.dir,
        files: await mirror.list(workspace.at),
      })),
  );
}

/** A name that fits no repository is kept as it was written, for `checkSplit` to report. */
export function place(
  written: string | null,
  files: string[],
  checkouts: readonly Checkout[],
): Pick<Task, 'repo' | 'files'> {
  const repo = written?.trim();
  if (!repo) return { files };
  const home = named(repo, checkouts);
  return home ? { repo: home.name, files: files.map((file) => fromRoot(file, home)) } : { repo, files };
}

function named(written: string, checkouts: readonly Checkout[]): Checkout | undefined {
  const path = written.replaceAll('`', '').replace(/[/\\]+$/, '');
  if (path === '.') return checkouts[0];
  const last = path.split(/[/\\:]/).at(-1) ?? '';
  return [path, last, last.replace(/\.git$/i, '')]
    .map((candidate) => checkouts.find(({ name }) => name.toLowerCase() === candidate.toLowerCase()))
    .find((found) => found !== undefined);
}

function fromRoot(file: string, { name, dir, files }: Checkout): string {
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
  const strays = tasks.flatMap(({ id, repo, files }) =>
    files
      .filter((file) => repo !== undefined && names.includes(repo) && /^(\.\.)?\//.test(file))
      .map((file) => `Task ${id} lists ${file}, which is outside ${repo}; a task changes only its own repository.`),
  );
  const faults = [...splitFaults(tasks, names), ...strays];
  if (faults.length > 0) return faults.map((note) => ({ item: 'repositories', ok: false, note }));
  return [{ item: 'repositories', ok: true, note: 'Each has a task, and providers come before their consumers.' }];
}
