// The bodies of `POST /runs` that revise a pull request, or check one or a branch.
import { BadInput, type Repo } from '@slipway/contracts';
import { parsePullUrl } from '@slipway/forges';
import { checkBranchName } from '@slipway/git';
import { namedConfig, remoteAddress } from '../client/server';
import { shorten } from '../follow/format';
import type { RunFlags } from '../options';
import { readInput } from './input';
import { assertDeliverable, chooseRepos, repoOfPull } from './repository';
import { checkAgentName, checkRemote, forServer, localAgents, type Request } from './request';
import { requestOptions } from './run-options';

export const isWebUrl = (text: string): boolean => /^https?:\/\//i.test(text.trim());

export const isPullUrl = (text: string): boolean => parsePullUrl(text) !== null;

function readPullUrl(text: string): { url: string; repository: string } {
  const pull = parsePullUrl(text);
  if (pull) return pull;
  // The text is not repeated, as a URL may hold a token.
  throw new BadInput("That URL is not a pull request's; give one such as https://github.com/shop/cart/pull/7.");
}

async function onlyRepo(flags: RunFlags): Promise<Repo> {
  const repos = await chooseRepos('', flags);
  if (!Array.isArray(repos)) throw repos;
  const [repo, another] = repos as [Repo, ...Repo[]];
  if (another) throw new BadInput('A pull request or a branch is in one repository; give --repo once.');
  return repo;
}

async function requestIn(repo: Repo, flags: RunFlags): Promise<Omit<Request, 'input'>> {
  checkAgentName(flags.agent);
  assertDeliverable(repo, flags);
  if (remoteAddress()) checkRemote(flags);
  else await localAgents(flags);
  const config_file = remoteAddress() ? undefined : namedConfig(flags);
  return { ...requestOptions(flags), repo: await forServer(repo), mode: flags.mode, config_file };
}

export interface PullTarget {
  url: string;
  /** The repository of the run that delivered it, which `--repo` overrides. */
  repo?: Repo;
}

export async function buildPullRequestRun(target: PullTarget, instruction: string, flags: RunFlags): Promise<Request> {
  const pull = readPullUrl(target.url);
  if (flags.mode === 'lite')
    throw new BadInput("Lite mode changes your checkout, and not a pull request's branch; leave out --mode.");
  const repo = flags.repo?.length ? await onlyRepo(flags) : (target.repo ?? (await repoOfPull(pull, flags)));
  const input = instruction.trim() === '' ? '' : (await readInput(instruction, [repo], flags.as ?? 'instruction')).text;
  const chosen =
    flags.workflow === undefined ? null : await (await import('./workflow')).chooseWorkflow(flags.workflow);
  const request = await requestIn(repo, flags);
  return { ...request, pull_request: pull.url, input, as: flags.as, workflow: chosen?.workflow };
}

export async function buildCheck(target: string, flags: RunFlags): Promise<Request> {
  if (isWebUrl(target)) return { ...(await buildPullRequestRun({ url: target }, '', flags)), workflow: 'check' };
  const branch = target.trim();
  if (/^#\d+$/.test(branch))
    throw new BadInput(`A number such as ${shorten(branch)} names no pull request here; give its whole URL.`);
  checkBranchName(branch);
  return { ...(await requestIn(await onlyRepo(flags), flags)), workflow: 'check', input: branch };
}
