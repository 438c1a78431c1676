// The commands of a repository's CI that check something, and what stands in the way of running each one here.
import { isCheck, isGoFormatter, obstacleIn } from '../actions';
import { analyse } from '../analyse';
import { judgeByFileName } from '../by-name';
import type { Command } from '../command';
import type { Folder } from '../repository';
import { lineOf, quote, withVariables } from '../shell/calls';
import { isCheckKind, kindOfName } from '../shell/programs';
import { readGitHubJobs } from './github';
import { readGitLabJobs } from './gitlab';
import { readAzureJobs, readCircleJobs, readTravisJobs } from './other-services';
import { isJdkVariant } from './jdk-variants';
import { installArguments, isBuild, isGenerator } from './preparation';
import { largestFeatureSet, lowersVersions, nightlyAfter, onToolchain } from './rust';
import { type CiJob, type CiStep, NEEDS_OTHER_VERSIONS, NEEDS_SECRET, NEEDS_SERVICE, NEEDS_VALUE } from './types';
import { unreadCheck } from './unread';

/** A command, and what has to go before it. */
export interface Check {
  command: Command;
  /** `NAME=value` words. */
  env: string[];
  /** The build scripts and generators that its job runs first. */
  builds: Command[];
  /** The arguments of the job's `pip install` and `uv sync`. */
  installs: string[];
}

export interface CiCheck extends Check {
  /** The same for the variants that a matrix makes of one command. */
  id: string;
  /** Why neither it nor any script that it calls can be taken. */
  obstacle: string | undefined;
  /** The same, for tests and for programs that are not known. */
  testObstacle: string | undefined;
  /** Rust's nightly toolchain, if its job has chosen that. */
  nightly: string | undefined;
}

export interface Ci {
  checks: CiCheck[];
  /** The checks that are no commands, each with the reason that it cannot run. */
  others: string[];
}

const READERS = [readGitHubJobs, readGitLabJobs, readCircleJobs, readTravisJobs, readAzureJobs];
/** Variables that are about CI's own machine, or its logs. */
const NOT_FOR_CHECKS = [
  /^(CI|OS|PYTHON|NODE|JAVA|RUST|CARGO|GO|GO111MODULE)$|[a-z]/,
  /^(GIT|CARGO_TERM|PIP|UV|POETRY|TOX|NOX|MSRV|COVERAGE|NPM|DOCKER|MAVEN|GRADLE)/,
  /(PATH|HOME|DIR|COLORS?|VERSION|_VER|TOKEN|CACHE|BACKTRACE|INCREMENTAL|PROXY|REGISTRY|RETRY|RETRIES|TOOLCHAIN)$/,
  /_OUTPUT_FORMAT$/,
];
const SAFE_SUBSTITUTION = /\$\((go list|git ls-files) [^()$`;&]*\)|\$\{?(PWD|HOME)\b/g;

export async function readCi(root: Folder): Promise<Ci> {
  const jobs = (await Promise.all(READERS.map((read) => read(root)))).flat();
  // Most values of a matrix make no difference to the steps.
  const distinct = new Map(jobs.map((job) => [JSON.stringify(job), job]));
  const found = await Promise.all([...distinct.values()].map((job) => readJob(job, root)));
  const checks = found.flatMap((job) => job.checks).filter((check, _, all) => !isJdkVariant(check, all));
  return { checks: checks.map((one) => withToolchain(one, checks)), others: found.flatMap(({ others }) => others) };
}

function withToolchain(check: CiCheck, all: readonly CiCheck[]): CiCheck {
  const { nightly, command } = check;
  if (nightly === undefined) return check;
  const isOnStable = all.some((other) => other.nightly === undefined && other.command.line === command.line);
  return isOnStable ? check : { ...check, command: onToolchain(command, nightly) };
}

/** Whether the command checks something, even if not in a way that Slipway can take. */
function isAboutChecks({ name, actions }: Command): boolean {
  if (actions.some((action) => isCheck(action) || action.kind === 'other_check')) return true;
  const kind = kindOfName(name ?? '');
  return (isCheckKind(kind) || kind === 'other_check') && obstacleIn(actions) !== undefined;
}

async function readJob(job: CiJob, root: Folder): Promise<Ci> {
  const found: Ci = { checks: [], others: [] };
  const earlier: Command[] = [];
  const builds: Command[] = [];
  const installs: string[] = [];
  let { testObstacle } = job;
  for (const step of job.steps) {
    if (step.script === null) found.others.push(`${step.label} (${step.obstacle})`);
    const env = new Map(Object.entries(step.env).filter(([, value]) => !value.includes('$')));
    const commands = await commandsOf(step, Object.fromEntries(env), root);
    for (const [index, command] of commands.entries()) {
      const { words, next } = command.call;
      if (words[0] === 'export')
        for (const [, name = '', value = ''] of words.map((word) => /^(\w+)=([^$`]*)$/.exec(word) ?? []))
          if (name) env.set(name, value);
      if (words[0] === 'unset') for (const name of words.slice(1)) env.delete(name);
      if (next === '&' || /^docker(-compose| compose| run) (.* )?(up|-d|--detach)\b/.test(command.line))
        testObstacle ??= NEEDS_SERVICE;
      installs.push(...installArguments(command));
      const fallback = commands.slice(index + 1).find(({ call }) => call.next !== '||');
      const mayFail = next === '||' && /^(true|:|echo|exit 0)/.test(fallback?.line ?? '');
      if (isAboutChecks(command) && !mayFail) {
        const kept = [...env].filter(
          ([name, value]) =>
            !NOT_FOR_CHECKS.some((pattern) => pattern.test(name)) && value !== '' && !value.startsWith('/'),
        );
        const variables = kept.map(([name, value]) => `${name}=${quote(value)}`);
        const before = { env: variables, builds: [...builds], installs: [...installs] };
        const id = [step.written ?? step.script, index, command.name, command.folder.path].join();
        const obstacle = earlier.some(lowersVersions) ? NEEDS_OTHER_VERSIONS : obstacleOf(command, step);
        found.checks.push({ id, command, ...before, obstacle, testObstacle, nightly: nightlyAfter(earlier) });
      }
      earlier.push(command);
      if ((isBuild(command) || isGenerator(command)) && obstacleOf(command, step) === undefined) builds.push(command);
    }
    if (!commands.some(isAboutChecks)) found.others.push(...unreadCheck(step, commands));
  }
  return found;
}

async function commandsOf(step: CiStep, env: Record<string, string>, root: Folder): Promise<Command[]> {
  const script = withVariables(step.script ?? '', env);
  // tox takes its environment from a variable too.
  const toxEnv = env.TOXENV ?? env.TOX_ENV;
  const named = toxEnv ? script.replace(/(?<!install .*)\btox( run)?$/gm, () => `tox -e ${quote(toxEnv)}`) : script;
  const commands = await Promise.all((await analyse(named, root.at(step.dir))).map(judgeByFileName));
  const expanded = await Promise.all(commands.map(async (one) => [one, ...(await largestFeatureSet(one))]));
  return expanded.flat().map((command) => {
    // A PATH of CI's own machine is of no use here.
    const assignments = command.call.assignments.filter((word) => !/^\w*PATH=.*\$/.test(word));
    const call = { ...command.call, assignments };
    return { ...command, call, line: lineOf(call) };
  });
}

function obstacleOf({ line, call, folder, actions }: Command, step: CiStep): string | undefined {
  if (step.obstacle) return step.obstacle;
  if (/^cargo hack .*--(feature-powerset|each-feature)/.test(line)) return 'it builds many sets of features';
  if (/\$\{\{[^}]*(secrets\.|github\.token)/.test(line)) return NEEDS_SECRET;
  if (/[$`]/.test(line.replace(SAFE_SUBSTITUTION, '').replace(/'[^'{]*'/g, ''))) return NEEDS_VALUE;
  if (folder.files().length === 0) return 'it runs in a folder that only CI has';
  return call.embedded && !actions.every(isGoFormatter) ? 'it is part of a longer script' : undefined;
}
