// The commands that could be checks: CI's, the scripts', and those that tools' configuration asks for.
import { type Action, isCheck, isCovered, obstacleIn, REPORTING_OPTIONS } from './actions';
import { analyse } from './analyse';
import type { Check, CiCheck } from './ci/checks';
import { needsBuild } from './command';
import type { Project } from './projects';
import type { Folder } from './repository';
import { preCommitHooks } from './scripts/files';
import { isCheckKind, kindOfName } from './shell/programs';

/** Scripts of these names are checks, whatever they call. */
const PLAIN_NAMES = /^(lint|check|validate|type-?check|check[-:]types)$/;

export const checksIn = ({ command }: Check): Action[] => command.actions.filter(isCheck);
export const hasTests = ({ command }: Check): boolean => command.actions.some(({ kind }) => kind === 'test');

/** A line of several calls, as one check. */
export async function checkOf(line: string, folder: Folder): Promise<Check[]> {
  const commands = await analyse(line, folder);
  const [first] = commands;
  if (!first) return [];
  const actions = commands.flatMap((command) => command.actions);
  const command = commands.length > 1 ? { ...first, name: null, parts: [], actions } : first;
  return [{ command: { ...command, line, folder }, env: [], builds: [], installs: [] }];
}

async function checksOf(lines: readonly string[], folder: Folder): Promise<Check[]> {
  return (await Promise.all(lines.map((line) => checkOf(line, folder)))).flat();
}

/**
 * The command itself, or the scripts that it calls. Those are taken one by one if it does nothing else, so that one
 * which fails at the base excuses no other; and if it also does what no check may do.
 */
function runnableParts(check: Check): Check[] {
  const { parts, actions } = check.command;
  const scripts = parts.filter(({ name, call }) => name !== null && !call.embedded && !/[$`]/.test(call.raw.join()));
  // Each of the parts would make the build again.
  const sharesBuild = check.builds.length > 0 && parts.every(needsBuild);
  const isList =
    parts.length > 1 &&
    !sharesBuild &&
    scripts.length === parts.length &&
    parts.every((part) => part.actions.some(isCheck) && kindOfName(part.name ?? '') !== 'builds');
  if (obstacleIn(actions) === undefined && !isList) return actions.some(isCheck) ? [check] : [];
  const env = [...check.env, ...check.command.call.assignments];
  return scripts.flatMap((command) => runnableParts({ ...check, env, command }));
}

export function runnableInCi(checks: readonly CiCheck[]): Check[] {
  // A script of the repository's own that is only called a check may be a test.
  const needsNothing = (check: Check): boolean =>
    !hasTests(check) &&
    (/lint|format|fmt|type/.test(check.command.name ?? '') || !checksIn(check).some(({ byName }) => byName));
  return checks
    .filter(({ obstacle }) => obstacle === undefined)
    .flatMap((check) => runnableParts(check).filter((part) => check.testObstacle === undefined || needsNothing(part)))
    .map(withoutReports);
}

function withoutReports(check: Check): Check {
  const { command } = check;
  if (command.name !== null || !hasTests(check)) return check;
  // `mvn install` would write to a store that other runs share.
  const line = command.line
    .replace(REPORTING_OPTIONS, '')
    .replace(/(?<=mvnw? (.* )?)install(?= |$)/, 'verify')
    .replace(/(?<=mvnw?(.*)) -(X|B|-batch-mode)(?= |$)/g, '')
    .replace(/\bmvnw?(?= )/, '$& -B');
  return { ...check, command: { ...command, line } };
}

export async function fromScripts({ folder, toolchains }: Project, ci: readonly CiCheck[]): Promise<Check[]> {
  const scripts = await checksOf(
    toolchains.flatMap((toolchain) => toolchain.scripts),
    folder,
  );
  const isWanted = ({ command: { name, actions } }: Check): boolean => {
    if (name === null || actions.some(({ kind }) => kind === 'installs')) return false;
    // With CI to ask, a script that it never runs is taken only if it plainly is a check.
    if (isCheckKind(kindOfName(name)))
      return ci.length === 0 || PLAIN_NAMES.test(name) || actions.every(({ byName }) => !byName);
    const isNamedForItsTool = actions.some(({ program }) => name.split(/[^\w-]/).includes(program));
    return isNamedForItsTool && !/fix|watch|staged|build/.test(name);
  };
  const blocked = ci.filter(({ obstacle, testObstacle }) => obstacle ?? testObstacle).flatMap(checksIn);
  const isBlocked = (action: Action): boolean => action.byName === true && isCovered(action, blocked);
  const plainFirst = (check: Check): number => (PLAIN_NAMES.test(check.command.name ?? '') ? 0 : 1);
  return scripts
    .filter(isWanted)
    .toSorted((first, second) => plainFirst(first) - plainFirst(second))
    .flatMap(runnableParts)
    .filter((check) => !hasTests(check) && !checksIn(check).some(isBlocked));
}

export async function fromConfiguration({ folder, toolchains }: Project): Promise<Check[]> {
  const hooks = await preCommitHooks(folder);
  const lines = [
    ...(hooks.length > 0 ? ['pre-commit run --all-files'] : []),
    ...toolchains.flatMap(({ configured }) => configured),
  ];
  return (await checksOf(lines, folder)).filter(({ command }) => obstacleIn(command.actions) === undefined);
}
