// The run that a master plan describes.
import { isAbsolute } from 'node:path';
import { BadInput, type Plan, type Repo, type RunRequest, type Task } from '@slipway/contracts';
import { type MasterPlan, readSubPlan, type RepoRow, rowError, shortRepoName } from '@slipway/plans';
import { isRemote } from '../repositories/address';
import { sameRepo } from '../repositories/identity';
import { locate, type Server } from '../repositories/locate';
import { planAssignment } from './assignment';
import { clashOf } from '../repositories/validation';
import type { Route } from './route';

const USABLE_NAME = /^[\p{L}\d_][\p{L}\d._-]{0,60}$/u;

const isFor = ({ label }: RepoRow, { name }: { name: string }): boolean => name.toLowerCase() === label.toLowerCase();

async function repoOf(row: RepoRow, request: RunRequest, given: Repo[], server: Server): Promise<Repo> {
  const address =
    request.plan_repos?.find((entry) => isFor(row, entry))?.repo ??
    row.locations.find((location) => isRemote(location) || (server.local && isAbsolute(location))) ??
    given.find(({ name }) =>
      [row.label, ...row.locations].some((written) => shortRepoName(written) === shortRepoName(name)),
    );
  if (address === undefined) {
    throw new BadInput(
      `The server cannot tell where ${row.locations[0]} is; write a URL, or give one under plan_repos.`,
    );
  }
  const found = await locate(address, server);
  // A checkout that was given for a row's URL is where the work is wanted.
  const repo = given.find((other) => sameRepo(found, other) && (other.checkout || !found.checkout)) ?? found;
  // Other repositories reach this one by its folder's name, so that spelling wins over the table's letter case.
  const useLabel = USABLE_NAME.test(row.label) && row.label.toLowerCase() !== repo.name.toLowerCase();
  return useLabel ? { ...repo, name: row.label } : repo;
}

/** A master plan with one row runs as its sub-plan, with the master plan's header, criteria and scope changes. */
function mergeIntoSubPlan({ plan: master }: MasterPlan, plan: Plan): Plan {
  const criteria = master.criteria.map((criterion, index) => ({
    ...criterion,
    id: `vc-${plan.criteria.length + index + 1}`,
  }));
  const changes = master.scope_changes.map((change) =>
    plan.scope_changes.some(({ id }) => id === change.id) ? { ...change, id: `master-${change.id}` } : change,
  );
  return {
    ...plan,
    header: [master.header, plan.header].filter(Boolean).join('\n\n'),
    criteria: [...plan.criteria, ...criteria],
    scope_changes: [...plan.scope_changes, ...changes],
  };
}

export async function routeMaster(
  master: MasterPlan,
  request: RunRequest,
  given: [Repo, ...Repo[]],
  server: Server,
): Promise<Route> {
  const entries: { row: RepoRow; repo: Repo; sub_plan: { text: string; plan: Plan } }[] = [];
  for (const row of master.rows) {
    let repo: Repo;
    try {
      repo = await repoOf(row, request, given, server);
    } catch (error) {
      throw error instanceof BadInput ? rowError(master, row, error.message) : error;
    }
    const clash = clashOf(
      repo,
      entries.map((entry) => entry.repo),
    );
    if (clash) throw rowError(master, row, clash);
    const text = request.sub_plans?.find((entry) => isFor(row, entry))?.text;
    if (text === undefined)
      throw rowError(master, row, `The sub-plan ${row.subPlan} was not sent; give its text under sub_plans.`);
    entries.push({ row, repo, sub_plan: { text, plan: readSubPlan(master, row, text).plan } });
  }
  const unlisted =
    given.find((one) => !entries.some(({ repo }) => sameRepo(one, repo)))?.location ??
    request.sub_plans?.find((entry) => !master.rows.some((row) => isFor(row, entry)))?.name;
  if (unlisted !== undefined) {
    throw new BadInput(`${master.fileName} has no row for ${unlisted}; add one, or leave that repository out.`);
  }

  const { branch, problemId } = master;
  const [first, second] = entries;
  const repo = first?.repo ?? given[0];
  if (first && !second) {
    return {
      assignment: planAssignment(request, mergeIntoSubPlan(master, first.sub_plan.plan), problemId),
      repo,
      routing: null,
      branch,
    };
  }
  const tasks = entries.map(({ row, repo: { name }, sub_plan }): Task => {
    const providers = entries
      .filter((entry) => row.dependsOn.includes(entry.row.label))
      .map((entry) => entry.repo.name);
    return {
      id: name,
      repo: name,
      title: sub_plan.plan.title,
      description: '',
      depends_on: providers,
      files: [],
      criteria: [],
      done: false,
    };
  });
  return {
    assignment: planAssignment(request, { ...master.plan, tasks }, problemId),
    repo,
    routing: { signal: 'master_plan', repos: entries.map((entry) => ({ repo: entry.repo, sub_plan: entry.sub_plan })) },
    branch,
  };
}
