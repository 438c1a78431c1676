// Which repository each task of a plan is in.
import { type Plan, splitFaults, type Task } from '@slipway/contracts';
import { type ReadPlan, type ReadTasks, readTasks } from './read-plan';
import { refuseSeveralRepos, shortRepoName } from './repos';

/** The repositories that a plan's words can stand for, by their names. */
export interface RepoResolver {
  /** The one from whose root the plan's paths are written. */
  home: string;
  /** The repository that a `Repo:` field names. */
  named(written: string): string | undefined;
  /** The repository that a path out of `home` leads into, and the path from its root. */
  holding(path: string): { repo: string; path: string } | undefined;
}

/** Where a task does its work: in none that it names, in one, or in several. */
interface Placed {
  task: Task;
  line: number;
  repos: string[];
  byPath: boolean;
}

export const leavesRepo = (path: string): boolean => /^(\.\.|~)?\//.test(path);

function place(read: ReadTasks, places: RepoResolver): Placed[] {
  const { source } = read;
  return read.origins.map(({ task, line, mentions, declared }) => {
    const named = mentions.flatMap(({ text }) => places.named(text) ?? []);
    const files = task.files.map((path) => ({
      written: path,
      ...(leavesRepo(path) ? places.holding(path) : undefined),
    }));
    const lost = files.find(
      ({ written, repo }) => !repo && declared.includes(written) && /^(\.\.\/)+[^./][^/]*\/./.test(written),
    );
    if (lost) {
      const remedy = 'correct the path, or give its repository with --repo';
      source.refuse(
        line,
        `task ${task.id} changes ${lost.written}, which is in no repository that was found; ${remedy}`,
      );
    }
    // A path in running text may be only something to look at, so it counts where nothing else places the task.
    const inside = files.some(({ written }) => !leavesRepo(written));
    const counted = files.filter(({ written }) => declared.includes(written) || (!inside && named.length === 0));
    const outside = counted.flatMap(({ repo }) => repo ?? []);
    const own = named.length === 0 && inside && outside.length > 0 ? [places.home] : named;
    const repos = [...new Set([...own, ...outside])];
    const owner = repos[0] ?? places.home;
    const relative = files.flatMap(({ written, repo, path }) =>
      path === undefined ? [written] : repo === owner ? [path] : [],
    );
    return { task: { ...task, files: [...new Set(relative)] }, line, repos, byPath: outside.length > 0 };
  });
}

function assertKnown({ source, mentions }: ReadTasks, places: RepoResolver): void {
  const unknown = mentions.find(({ text }) => places.named(text) === undefined);
  if (unknown) {
    const remedy = 'correct the name, or start the run with a --repo for each repository';
    source.refuse(unknown.line, `the plan names the repository ${unknown.text}, which was not found; ${remedy}`);
  }
}

/** The plan with each task in its repository. A task that names none is in `rest`. */
function split(read: ReadTasks, placed: Placed[], names: readonly string[], rest: string | undefined): Plan {
  const tasks = placed.map(({ task, repos: [repo = rest] }) => ({ ...task, ...(repo !== undefined && { repo }) }));
  const [fault] = splitFaults(tasks, names);
  if (fault) {
    const stray = tasks.findIndex(({ repo }) => repo === undefined || !names.includes(repo));
    // Repositories can only wait for each other where a task goes back to one that an earlier task left.
    const back = tasks.findIndex(
      ({ repo }, at) => repo !== tasks[at - 1]?.repo && tasks.slice(0, at).some((t) => t.repo === repo),
    );
    const at = stray >= 0 ? stray : names.every((name) => tasks.some(({ repo }) => repo === name)) ? back : 0;
    read.source.refuse(placed[Math.max(at, 0)]?.line ?? 0, fault.replace(/\.$/, ''));
  }
  return { ...read.plan, tasks };
}

const restOf = (placed: Placed[], home: string): string | undefined =>
  placed.some(({ byPath }) => byPath) ? home : undefined;

/** For a run in the repositories `names`. The tasks get no `repo` if the plan leaves their split open. */
export function assignToRepos(read: ReadTasks, names: readonly string[], places: RepoResolver): Plan {
  assertKnown(read, places);
  const placed = place(read, places);
  const open = placed.every(({ repos }) => repos.length === 0) || placed.some(({ repos }) => repos.length > 1);
  if (!open) return split(read, placed, names, restOf(placed, places.home));
  for (const { task, line, repos } of placed) {
    const other = repos.find((repo) => !names.includes(repo));
    if (other)
      read.source.refuse(line, `task ${task.id} works in ${other}, which is not part of this run; add a --repo for it`);
  }
  return read.plan;
}

/** For a run that was given only `places.home`: the repositories that the plan really needs. Null if it needs no other. */
export function assignFromHomeRepo(read: ReadTasks, places: RepoResolver): { names: string[]; plan: Plan } | null {
  const { source, mentions, origins } = read;
  const several = new Set(mentions.map(({ text }) => shortRepoName(text))).size > 1;
  if (several) assertKnown(read, places);
  // One name for the whole plan means the repository that it is run in, whatever that clone is called.
  const forAll =
    !several && (origins.every((one) => one.mentions.length > 0) || origins.every((one) => one.mentions.length === 0));
  const known = forAll ? { ...places, named: () => places.home } : places;
  const placed = place(read, known);
  const used = placed.flatMap(({ repos }) => (repos.length > 0 ? repos : [places.home]));
  const needed = new Set([...used, ...mentions.flatMap(({ text }) => known.named(text) ?? [])]);
  const names = [...new Set([places.home, ...needed])].filter((name) => needed.has(name));
  const [only, second] = names;
  if (second === undefined) {
    if (only === places.home) return null;
    source.refuse(
      placed[0]?.line ?? 0,
      `every task is in ${only}, and none in ${places.home}; run the plan in ${only}, with paths from its root`,
    );
  }
  const open = placed.some(({ repos }) => repos.length > 1) || names.some((name) => !used.includes(name));
  return { names, plan: open ? read.plan : split(read, placed, names, places.home) };
}

/** Finds repositories by their names alone, as in `Repo: lib` and `../lib/src/x.js`. */
function placesByName(names: readonly string[]): RepoResolver {
  const named = (written: string): string | undefined =>
    names.find((name) => name.toLowerCase() === written.toLowerCase()) ??
    names.find((name) => shortRepoName(name) === shortRepoName(written));
  return {
    home: names[0] ?? '',
    named,
    holding(path) {
      const [, folder = '', rest = ''] = /^\.\.\/([^/]+)\/?(.*)$/.exec(path) ?? [];
      const repo = named(folder);
      return repo === undefined ? undefined : { repo, path: rest || '.' };
    },
  };
}

/** An edited plan for a run in the repositories `names`, with every task in one of them. Throws BadInput otherwise. */
export function readPlanFor(text: string, fileName: string, names: readonly string[]): ReadPlan {
  const read = readTasks(text, fileName);
  const { source, mentions, problemId, warnings } = read;
  if (names.length < 2) {
    refuseSeveralRepos(source, mentions);
    return { plan: read.plan, problemId, warnings };
  }
  const places = placesByName(names);
  assertKnown(read, places);
  const placed = place(read, places);
  const shared = placed.find(({ repos }) => repos.length > 1);
  if (shared)
    source.refuse(shared.line, `task ${shared.task.id} works in ${shared.repos.join(' and ')}; write a task for each`);
  return { plan: split(read, placed, names, restOf(placed, places.home)), problemId, warnings };
}
