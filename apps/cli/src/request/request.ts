import { AgentProgram, BadInput, type Repo, RunOptions, type RunRequest } from '@slipway/contracts';
import { readConfig, resolveWorkflow } from '@slipway/formats';
import { settingsFor } from '@slipway/workflow';
import { checkBranchName } from '@slipway/workspace';
import type { z } from 'zod';
import { namedConfig, remoteAddress } from '../client/server';
import { askMode, canPrompt } from '../follow/prompts';
import { brief } from '../follow/words';
import type { RunFlags } from '../options';
import { tell } from '../output';
import { loadLocalConfig, stackHome } from '../stack/index';
import { checkPlan, planPath, readInput } from './input';
import { assertDeliverable, chooseRepo } from './repository';
import { readTextFile } from './text-file';

export type Request = z.input<typeof RunRequest>;

async function readWorkflow(name: string | undefined): Promise<Request['workflow']> {
  if (name === undefined) return undefined;
  return /[./]/.test(name) ? { file: name, text: await readTextFile(name) } : name;
}

function forRemote(repo: Repo, flags: RunFlags): Pick<Request, 'repo'> {
  const why = 'the server at SLIPWAY_URL cannot reach your disk';
  if (flags.mode === 'lite')
    throw new BadInput(`Lite mode changes your checkout, and ${why}; use --mode full, or unset SLIPWAY_URL.`);
  if (flags.worktree) throw new BadInput(`--worktree writes to your checkout, and ${why}; use \`slipway checkout\` afterwards.`);
  const url = repo.checkout ? repo.remote : repo.location;
  if (url === null) throw new BadInput(`${repo.location} has no remote, and ${why}; add a remote, or give --repo a URL.`);
  if (flags.config) tell('--config is not used: the server at SLIPWAY_URL has its own configuration.', 'warning');
  return { repo: url };
}

async function forLocal(repo: Repo, flags: RunFlags): Promise<Pick<Request, 'repo' | 'config_file'>> {
  const source = { file: namedConfig(flags), env: process.env };
  const config = await (flags.agent ? readConfig({ ...source, home: stackHome(process.env) }) : loadLocalConfig(source));
  // Throws if a role is left with no agent.
  settingsFor(config, { repo, options: RunOptions.parse({ agent: flags.agent, model: flags.model }) });
  return { repo, config_file: source.file };
}

async function chooseMode(repo: Repo, flags: RunFlags): Promise<RunFlags['mode']> {
  if (flags.mode || flags.autonomous || flags.yes || flags.worktree || !repo.checkout || remoteAddress() || !canPrompt()) {
    return flags.mode;
  }
  const mode = await askMode();
  if (mode === null) throw new BadInput('No mode was chosen, so no run was made; answer the question, or give --mode.');
  return mode;
}

/** The body of `POST /runs`. Whatever can be refused without a server is refused here, before one is started. */
export async function buildRequest(argument: string, flags: RunFlags): Promise<Request> {
  if (flags.agent !== undefined && !AgentProgram.safeParse(flags.agent).success) {
    throw new BadInput(`There is no agent named "${brief(flags.agent, 80)}"; use pi, claude, codex or command.`);
  }
  if (flags.branch !== undefined) checkBranchName(flags.branch);

  const repo = await chooseRepo(argument, flags);
  assertDeliverable(repo, flags);
  const { text, file } = await readInput(argument, repo, flags.as);
  const workflow = await readWorkflow(flags.workflow);
  const place = remoteAddress() ? forRemote(repo, flags) : await forLocal(repo, flags);
  // A workflow that makes its own plan takes a file as the description of a feature.
  const fileIs = resolveWorkflow(workflow ?? 'code').steps.includes('plan') ? 'instruction' : 'plan';
  const as = flags.as ?? (file === null ? undefined : fileIs);
  if (as === 'plan') checkPlan(text, file === null ? 'The plan' : argument);
  const { base, branch, setup, verify, agent, model, push, draft, worktree, fresh } = flags;
  return {
    ...place,
    ...{ workflow, base, branch, setup, verify, agent, model, push, draft, worktree, fresh },
    input: text,
    as,
    plan_path: file !== null && as === 'plan' ? await planPath(file, repo.checkout ? repo.location : process.cwd()) : undefined,
    mode: argument === '-' ? flags.mode : await chooseMode(repo, flags),
    approve_plan: flags.approvePlan,
    autonomous: flags.autonomous ?? flags.yes,
    skip_gates: flags.skipGates ?? flags.yes,
  };
}
