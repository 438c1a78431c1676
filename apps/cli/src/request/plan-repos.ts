// Finds the repositories that a plan refers to on the user's disk. The coordinator decides which of them the run uses.
import { existsSync } from 'node:fs';
import { dirname, join, posix, sep } from 'node:path';
import type { Repo, RunRequest } from '@slipway/contracts';
import {
  isMasterPlan,
  leavesRepo,
  type MasterPlan,
  readMasterPlan,
  type ParsedTasks,
  shortRepoName,
} from '@slipway/plans';
import { isUrl, locateRepo } from '@slipway/git';
import type { Input } from './input';
import { fromFolder, readRows, repoAt, repoHolding } from './master-plan';
import { checkPlan, tellWarnings } from './plan-text';

export { isMasterPlan };

interface PlanInput extends Input {
  name: string;
  given: Repo[];
  /** Whether `given` is from `--repo`, and not just where the command was typed. */
  flagged: boolean;
}

export interface PlanRepos {
  repos: Repo[];
  named: { name: string; repo: Repo }[];
  subPlans?: RunRequest['sub_plans'];
  /** The repository from which the plan's own path is given, if not the first of `repos`. */
  root?: Repo;
}

const PACKAGE_FOLDERS = ['.', 'packages', 'apps', 'services', 'libs', 'crates', 'modules', 'vendor'];

const isInside = (path: string, { location }: Repo): boolean => `${path}${sep}`.startsWith(`${location}${sep}`);

async function reposOfMasterPlan(master: MasterPlan, { file, name, given, flagged }: PlanInput): Promise<PlanRepos> {
  tellWarnings(master, name);
  const rows = await readRows(master, file, given);
  for (const { row, read } of rows) tellWarnings(read, row.subPlan);
  const named = rows.map(({ row, repo }) => ({ name: row.label, repo }));
  const first = named.slice(0, 1).map(({ repo }) => repo);
  // A lone --repo that holds the plan says where to find it, and needs no row.
  const holder = given.length === 1 && file !== null ? await repoHolding(dirname(file)) : null;
  const asked = flagged ? given.filter(({ location }) => location !== holder?.location) : [];
  return {
    repos: asked.length > 0 ? asked : first,
    named,
    subPlans: rows.map(({ row, text }) => ({ name: row.label, text })),
    root: first[0],
  };
}

/** What a `Repo:` field names: a URL, a repository beside `home`, or a submodule or package of `home` itself. */
async function repoNamed(written: string, home: Repo): Promise<Repo | null> {
  if (isUrl(written)) return locateRepo(written, process.cwd(), process.env);
  if (!home.checkout) return null;
  const paths = leavesRepo(written)
    ? [written]
    : [`../${written}`, `../${posix.basename(written)}`, `../${shortRepoName(written)}`];
  for (const path of paths.map((one) => fromFolder(home.location, one))) {
    const repo = isInside(path, home) ? home : await repoAt(path);
    if (repo) return repo;
  }
  return !leavesRepo(written) && PACKAGE_FOLDERS.some((folder) => existsSync(join(home.location, folder, written)))
    ? home
    : null;
}

/** The folders that the tasks' paths out of the repository pass through, outermost first. */
function foldersOutside({ plan }: ParsedTasks): string[] {
  const paths = plan.tasks.flatMap(({ files }) => files.filter(leavesRepo)).map((path) => path.split('/'));
  const folders = paths.flatMap((parts) => parts.map((_, index) => parts.slice(0, index + 1).join('/')));
  return [...new Set(folders)].filter((folder) => !/(^|\/)(\.\.|~)?$/.test(folder));
}

async function reposOfTasks(read: ParsedTasks, home: Repo, { file, given }: PlanInput): Promise<PlanRepos['named']> {
  const named: PlanRepos['named'] = [];
  const isGiven = (written: string): boolean =>
    given.some(({ name }) => shortRepoName(name) === shortRepoName(written));
  const names = [...new Set(read.mentions.map(({ text }) => text))];
  // One name for all the tasks is the repository that the plan is run in.
  const forAll =
    new Set(names.map(shortRepoName)).size === 1 &&
    given.length === 1 &&
    new Set(read.origins.map(({ mentions }) => mentions.length)).size === 1;
  for (const name of forAll ? [] : names.filter((written) => !isGiven(written))) {
    const repo = await repoNamed(name, home);
    if (repo) named.push({ name, repo });
  }
  const reached: string[] = [];
  for (const name of home.checkout ? foldersOutside(read) : []) {
    if (reached.some((outer) => name.startsWith(`${outer}/`))) continue;
    const beside = fromFolder(file === null ? home.location : dirname(file), name);
    const path = fromFolder(home.location, name);
    // A repository that contains this one, such as a home folder under git, is not what the path means.
    if (path !== home.location && isInside(home.location, { ...home, location: path })) continue;
    // Some plans write paths relative to the plan's own folder.
    const repo = (await repoAt(path)) ?? (isInside(beside, home) && existsSync(beside) ? home : await repoAt(beside));
    if (!repo) continue;
    reached.push(name);
    named.push({ name, repo });
  }
  return named;
}

export async function findPlanRepos(input: PlanInput): Promise<PlanRepos> {
  const { text, name, given } = input;
  const master = readMasterPlan(text, name);
  if (master) return reposOfMasterPlan(master, input);
  const [home] = given;
  return { repos: given, named: home ? await reposOfTasks(checkPlan(text, name), home, input) : [] };
}
