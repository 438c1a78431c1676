import {
  AGENT_PROGRAMS,
  AgentProgram,
  BadInput,
  orList,
  REPLAY_AGENT,
  REPLAY_IS_FOR_EVAL,
  type Repo,
  type RunRequest,
  type Settings,
} from '@slipway/contracts';
import { readConfig } from '@slipway/config';
import { agentsFor } from '@slipway/workflow';
import { checkBranchName, type NoRepository, portableAddress } from '@slipway/git';
import type { z } from 'zod';
import { namedConfig, remoteAddress } from '../client/server';
import { shorten } from '../follow/format';
import type { RunFlags } from '../options';
import { canPrompt, tell } from '../output';
import { loadLocalConfig, stackHome } from '../stack/index';
import { planPath, readInput } from './input';
import { assertDeliverable, chooseRepos } from './repository';
import { assertFollowable, requestOptions } from './run-options';
import type { ChosenWorkflow } from './workflow';

export type Request = z.input<typeof RunRequest>;

const BY_DEFAULT: ChosenWorkflow = { workflow: undefined, fileIs: 'plan' };
const UNREACHABLE = 'the server at SLIPWAY_URL cannot reach your disk';

export function checkRemote(flags: RunFlags): void {
  if (flags.mode === 'lite')
    throw new BadInput(`Lite mode changes your checkout, and ${UNREACHABLE}; use --mode full, or unset SLIPWAY_URL.`);
  if (flags.worktree)
    throw new BadInput(`--worktree writes to your checkout, and ${UNREACHABLE}; use \`slipway checkout\` afterwards.`);
  if (flags.config) tell('--config is not used: the server at SLIPWAY_URL has its own configuration.', 'warning');
}

/** A repository as the server can reach it. */
export async function forServer(repo: Repo): Promise<Request['repo']> {
  if (!remoteAddress()) return repo;
  const url = repo.checkout ? await portableAddress(repo, process.env) : repo.location;
  if (url === null)
    throw new BadInput(`${repo.location} has no remote, and ${UNREACHABLE}; add a remote, or give --repo a URL.`);
  const { name, folder } = repo;
  return folder === undefined ? url : { name, location: url, checkout: false, remote: null, folder };
}

/** The agents that the embedded stack would give a run. Throws if a role is left with none. */
export async function localAgents(flags: Pick<RunFlags, 'config' | 'agent' | 'model'>): Promise<Settings['agents']> {
  const source = { file: namedConfig(flags), env: process.env };
  const config = await (flags.agent
    ? readConfig({ ...source, home: stackHome(process.env) })
    : loadLocalConfig(source));
  return agentsFor(config, flags);
}

export function checkAgentName(agent: string | undefined): void {
  if (agent === REPLAY_AGENT) throw new BadInput(REPLAY_IS_FOR_EVAL);
  if (agent !== undefined && !AgentProgram.safeParse(agent).success)
    throw new BadInput(`There is no agent named "${shorten(agent, 80)}"; use ${orList(AGENT_PROGRAMS)}.`);
}

async function chooseMode(repos: Repo[], flags: RunFlags): Promise<RunFlags['mode']> {
  const checkouts = repos.every(({ checkout }) => checkout);
  const isDecided = flags.mode || flags.autonomous || flags.yes || flags.worktree || flags.follow;
  if (isDecided || !checkouts || remoteAddress() || !canPrompt()) return flags.mode;
  const mode = await (await import('../follow/prompts')).askMode();
  if (mode === null) throw new BadInput('No mode was chosen, so no run was made; answer the question, or give --mode.');
  return mode;
}

/** The body of `POST /runs`. Whatever can be refused without a server is refused here, before one is started. */
export async function buildRequest(argument: string, flags: RunFlags): Promise<Request> {
  checkAgentName(flags.agent);
  assertFollowable(flags);
  if (flags.branch !== undefined) checkBranchName(flags.branch);

  const chosen = await chooseRepos(argument, flags);
  const given = Array.isArray(chosen) ? chosen : [];
  const input = await readInput(argument, given, flags.as);
  const { file } = input;
  // The readers of workflows and plans are large, and a plain instruction needs neither.
  const { workflow, fileIs } =
    flags.workflow === undefined ? BY_DEFAULT : await (await import('./workflow')).chooseWorkflow(flags.workflow);
  const isMaster = async (): Promise<boolean> =>
    input.text.includes('|') && (await import('./plan-repos')).isMasterPlan(input.text);
  const as = flags.as ?? (file !== null || (fileIs === 'plan' && (await isMaster())) ? fileIs : undefined);
  const name = file === null ? 'The plan' : argument;
  const text =
    as === 'plan' && file !== null
      ? await (await import('./plan-text')).withTaskMasterState(input.text, file)
      : input.text;
  const found =
    as === 'plan'
      ? await (
          await import('./plan-repos')
        ).findPlanRepos({ text, file, name, given, flagged: Boolean(flags.repo?.length) })
      : null;
  const repos = found?.repos ?? given;
  const [repo] = repos;
  // Only a master plan needs no repository to be run in.
  if (!repo) throw chosen as NoRepository;

  const all = [...repos, ...(found?.named ?? []).map((entry) => entry.repo)];
  for (const one of all) assertDeliverable(one, flags);
  if (remoteAddress()) checkRemote(flags);
  const place = {
    repo: await forServer(repo),
    repos: repos.length > 1 ? await Promise.all(repos.map(forServer)) : undefined,
    plan_repos: found?.named.length
      ? await Promise.all(found.named.map(async (entry) => ({ ...entry, repo: await forServer(entry.repo) })))
      : undefined,
    sub_plans: found?.subPlans,
    config_file: remoteAddress() ? undefined : namedConfig(flags),
  };
  if (!remoteAddress()) await localAgents(flags);
  const root = found?.root ?? repo;
  return {
    ...place,
    ...requestOptions(flags),
    workflow,
    input: text,
    as,
    plan_path:
      file !== null && as === 'plan' ? await planPath(file, root.checkout ? root.location : process.cwd()) : undefined,
    mode: argument === '-' ? flags.mode : await chooseMode(all, flags),
  };
}
