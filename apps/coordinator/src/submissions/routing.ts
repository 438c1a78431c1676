// Decides, once, which repositories a run changes.
import {
  BadInput,
  MAX_REPOS,
  type Plan,
  type Repo,
  type Routing,
  type RunRequest,
  type Workflow,
} from '@slipway/contracts';
import {
  assignFromHomeRepo,
  assignToRepos,
  type RepoResolver,
  readMasterPlan,
  readTasks,
  shortRepoName,
} from '@slipway/plans';
import { isRemote } from '../repositories/address';
import { sameRepo } from '../repositories/identity';
import { locateAll, type Server } from '../repositories/locate';
import { checkInput, givesPlan, mayBePlan, planAssignment, textAssignment } from './assignment';
import { routeMaster } from './master-plan';
import type { Route } from './route';
import { admitRepo, clashOf } from '../repositories/validation';

function assertRepoCount(count: number): void {
  if (count > MAX_REPOS) throw new BadInput(`A run takes at most ${MAX_REPOS} repositories; split the change.`);
}

function givenRepos(request: RunRequest, local: boolean): [Repo, ...Repo[]] {
  const repos: [Repo, ...Repo[]] = [admitRepo(request.repo, local)];
  for (const given of request.repos ?? []) {
    const repo = admitRepo(given, local);
    if (!repos.some((other) => sameRepo(repo, other))) assertRepoCount(repos.push(repo));
  }
  return repos;
}

function routingOf(signal: Routing['signal'], repos: Repo[]): Routing {
  assertRepoCount(repos.length);
  repos.forEach((repo, index) => {
    const clash = clashOf(repo, repos.slice(0, index));
    if (clash) throw new BadInput(clash);
  });
  return { signal, repos: repos.map((repo) => ({ repo, sub_plan: null })) };
}

const isCalled = ({ name, remote }: Repo, written: string): boolean =>
  [name, remote ?? name].some((own) => shortRepoName(own) === shortRepoName(written));

/** Resolves the repositories that a plan names. `known` starts as the given ones, and gains those that it finds. */
function placesOf(request: RunRequest, known: [Repo, ...Repo[]], local: boolean): RepoResolver {
  const [home] = known;
  const stated = new Map(request.plan_repos?.map(({ name, repo }) => [name, repo]));
  const resolved = new Map<string | Repo, Repo>();
  const resolveRepo = (given: string | Repo): Repo => {
    const found = resolved.get(given) ?? admitRepo(given, local);
    const repo = known.find((other) => other === found || sameRepo(found, other)) ?? found;
    // From here on only their names tell repositories apart, so this throws if two names clash.
    if (!known.includes(repo)) routingOf('plan_paths', known.concat(repo));
    if (!known.includes(repo)) known.push(repo);
    resolved.set(given, repo);
    return repo;
  };
  const find = (written: string): Repo | undefined => {
    const given = stated.get(written);
    if (given !== undefined) return resolveRepo(given);
    const called =
      known.find(({ name }) => name.toLowerCase() === shortRepoName(written)) ??
      known.find((repo) => isCalled(repo, written));
    return called ?? (isRemote(written) ? resolveRepo(written) : undefined);
  };
  return {
    home: home.name,
    named: (written) => find(written)?.name,
    holding(path) {
      const parts = path.split('/');
      const folders = parts.map((_, index) => parts.slice(0, index + 1).join('/'));
      const folder = folders.find((one) => stated.has(one)) ?? (parts[0] === '..' ? folders[1] : undefined);
      const repo = folder === undefined ? undefined : find(folder);
      if (folder === undefined || !repo) return undefined;
      // A path that leads from the plan's folder back into the first repository does not start at that one's root.
      const rooted = repo !== home || isCalled(home, folder);
      return { repo: repo.name, path: rooted ? path.slice(folder.length + 1) || '.' : path };
    },
  };
}

async function routePlan(request: RunRequest, given: [Repo, ...Repo[]], server: Server): Promise<Route> {
  const fileName = request.plan_path ?? 'The plan';
  const master = readMasterPlan(request.input, fileName);
  if (master) return routeMaster(master, request, given, server);
  if (request.sub_plans?.length)
    throw new BadInput(`${fileName} is no master plan, so it takes no sub_plans; leave them out.`);

  const read = readTasks(request.input, fileName);
  const known: [Repo, ...Repo[]] = [...given];
  const places = placesOf(request, known, server.local);
  const [home] = given;
  if (given.length > 1) {
    const routing = routingOf('flags', given);
    const plan = assignToRepos(
      read,
      given.map(({ name }) => name),
      places,
    );
    return { assignment: planAssignment(request, plan, read.problemId), repo: home, routing, branch: null };
  }
  const placed = assignFromHomeRepo(read, places);
  const repos = known.filter(({ name }) => placed?.names.includes(name));
  return {
    assignment: planAssignment(request, placed?.plan ?? read.plan, read.problemId),
    repo: repos[0] ?? home,
    routing: placed && routingOf('plan_paths', repos),
    branch: null,
  };
}

/**
 * The plan in a text that was not said to be one. A faulty plan is refused, as it would be in a file, so that one agent
 * is not given all of its tasks as a single task.
 */
async function planWithin(
  request: RunRequest,
  workflow: Workflow,
  given: [Repo, ...Repo[]],
  server: Server,
): Promise<Plan | null> {
  try {
    const { assignment, routing } = await routePlan(request, given, server);
    if (routing && given.length === 1)
      throw new BadInput('The plan is for several repositories; to run it so, add --as plan.');
    return assignment.plan;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    // A workflow that codes no tasks takes a file as mere text too.
    if (!workflow.steps.includes('code')) return null;
    const otherwise = 'If the text is no plan, send it as an instruction: --as instruction, or "as" in the request.';
    throw new BadInput(`${error.message} ${otherwise}`);
  }
}

/** Refuses with BadInput what could not be run. */
export async function route(asked: RunRequest, workflow: Workflow, server: Server): Promise<Route> {
  if (asked.pull_request === undefined || asked.input !== '') checkInput(asked.input);
  const request = await locateAll(asked, server);
  const given = givenRepos(request, server.local);
  if (givesPlan(request, workflow)) return routePlan(request, given, server);
  if (request.sub_plans?.length)
    throw new BadInput('Only a master plan takes sub_plans; set "as" to "plan", or leave them out.');
  const assignment = textAssignment(request);
  const plan = mayBePlan(request, workflow) ? await planWithin(request, workflow, given, server) : null;
  const [repo] = given;
  if (given.length === 1) return { assignment: { ...assignment, plan }, repo, routing: null, branch: null };
  return { assignment, repo, routing: routingOf('flags', given), branch: null };
}
