// All that a command line leads to: the repository's scripts, and the programs that those call.
import { REPORTING_OPTIONS, actionOf, isCheck } from './actions';
import { analyse } from './analyse';
import type { Command } from './command';
import { Folder, type RepoFiles } from './repository';
import { workspacePackages } from './scripts/manifest';
import type { Origin } from './scripts/types';
import { callsIn } from './shell/calls';
import { withoutLaunchers } from './shell/launchers';

export interface ProgramCall {
  dir: string;
  /** The program's name, without its folder, its version or a launcher such as `npx`. */
  program: string;
  /** The program as it is written, and its arguments. */
  words: readonly string[];
}

export interface Reach {
  scripts: Origin[];
  calls: ProgramCall[];
}

const INSTALL = /^((npm|pnpm|yarn|bun) (ci|install|i)( |$)|yarn( --|$))(?!.*ignore-scripts)/;
const INSTALL_SCRIPTS = ['install', 'postinstall', 'preinstall', 'prepublish', 'prepare'];

/** Gives the function that follows a command line, from the root of `repo`. It reads each file once. */
export function reachFinder(repo: RepoFiles): (line: string) => Promise<Reach> {
  const root = Folder.root(repo);
  return async (line) => {
    const own = withParts(await analyse(line, root));
    const installs = own.filter((command) => callsOf(command).some(isInstall));
    const folders = new Map(installs.map(({ folder }) => [folder.path, folder]));
    const commands = [...own, ...(await Promise.all([...folders.values()].map(installScripts))).flat()];
    return { scripts: commands.flatMap(({ origins = [] }) => origins), calls: commands.flatMap(callsOf) };
  };
}

function withParts(commands: readonly Command[]): Command[] {
  return commands.flatMap((command) => [command, ...withParts(command.parts)]);
}

function callsOf({ call, folder, name, actions }: Command): ProgramCall[] {
  const words = withoutLaunchers(call.words);
  const hooks = name === null ? actions.filter(({ hook }) => hook !== undefined) : [];
  return [
    { dir: folder.path, program: actionOf(words, folder.path).program, words },
    ...hooks.map(({ dir, program, args }) => ({ dir, program, words: [program, ...args] })),
  ];
}

function isInstall({ program, words }: ProgramCall): boolean {
  return INSTALL.test([program, ...words.slice(1)].join(' '));
}

async function installScripts(root: Folder): Promise<Command[]> {
  const line = INSTALL_SCRIPTS.map((name) => `npm run ${name} --if-present`).join('\n');
  const packages = [root, ...(await workspacePackages(root))];
  return withParts((await Promise.all(packages.map((folder) => analyse(line, folder)))).flat());
}

/** Whether a script still checks all that it did: it only reports in another way, or goes on to further checks. */
export function isSameCheck(before: string, after: string): boolean {
  // A reporter that is a file of the repository is code that runs inside the runner.
  const plain = (line: string): string =>
    line
      .replace(/\s+/g, ' ')
      .trim()
      .replace(REPORTING_OPTIONS, (option) => (/\.[cm]?[jt]s$|threshold|fail-under/i.test(option) ? option : ''));
  const [old, now] = [plain(before), plain(after)];
  if (old === now) return true;
  if (!now.startsWith(`${old} && `)) return false;
  return callsIn(now.slice(old.length + 4)).every(
    ({ words, next }) => /^(&&|\n|)$/.test(next) && isCheck(actionOf(withoutLaunchers(words), '.')),
  );
}
