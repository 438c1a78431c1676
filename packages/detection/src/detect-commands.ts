import type { Commands, RepoConfig } from '@slipway/contracts';
import { actionsOf } from './analyse';
import { chooseChecks, chooseTest } from './choose';
import { type CiCheck, readCi } from './ci/checks';
import { writeCommands } from './command-lines';
import { checksNotRun } from './not-run';
import { mainProject, projectAt, projectsAround } from './projects';
import { Folder, type RepoFiles } from './repository';
import { withWarningsApart } from './rust-warnings';

export interface DetectionOptions {
  /** The folder that the run was started in, from the root. */
  folder?: string | undefined;
  /** The repository's `.slipway.yml`. Its commands are run in place of those that are detected. */
  config?: Pick<RepoConfig, 'verify' | 'checks'>;
}

export interface Detection {
  commands: Commands;
  /** The checks of the repository's CI that will not be run, each with the reason. */
  ciNotRun: string[];
}

/** The commands that a repository's CI, scripts and tool configuration ask for, in that order. */
export async function detect(repo: RepoFiles, { folder = '.', config }: DetectionOptions = {}): Promise<Detection> {
  const top = Folder.root(repo);
  const ci = await readCi(top);
  const hasCi = ci.checks.length > 0;
  const root = await projectAt(top, hasCi);
  const started = await projectsAround(top.at(folder), hasCi);
  const main = await mainProject(root, started, hasCi);

  // A run in one package of a monorepo leaves the other packages' checks alone.
  const isInScope = ({ command }: CiCheck): boolean =>
    main.folder.contains(command.folder) || command.folder.contains(main.folder);
  const inScope = ci.checks.filter(isInScope);
  const projects = [main, root, ...started.slice(0, 1)].filter(
    (one, index, all) => all.findIndex((other) => other.folder.path === one.folder.path) === index,
  );
  const test = await chooseTest(main, inScope);
  const commands = withWarningsApart(await writeCommands(main, test, await chooseChecks(projects, test, inScope)));

  const namesOwn = config !== undefined && (config.verify !== undefined || Object.keys(config.checks).length > 0);
  const lines = [config?.verify ?? commands.verify ?? '', ...Object.values(namesOwn ? config.checks : commands.checks)];
  const actions = (await Promise.all(lines.map((line) => actionsOf(line, top)))).flat();
  const otherwise = (check: CiCheck): string =>
    namesOwn
      ? '.slipway.yml names other commands'
      : isInScope(check)
        ? 'a further test suite'
        : 'it is for another project';
  return { commands, ciNotRun: checksNotRun(ci, { lines, actions }, otherwise) };
}
