// Chooses the test command and the checks, so that each check runs once.
import { type Action, isCheck, isCovered, isGoFormatter, toolOf } from './actions';
import { checkOf, checksIn, fromConfiguration, fromScripts, hasTests, runnableInCi } from './candidates';
import type { Check, CiCheck } from './ci/checks';
import type { Project } from './projects';
import { isCheckKind, kindOfName } from './shell/programs';
import { goFormatCheck } from './toolchains/build-tools';

/** CI often runs its tests with many sets of options. Each one is paid for at every verification. */
const MAX_FURTHER_SUITES = 3;

/** These test one aspect of a project, and cannot stand for its tests. */
const isSideSuite = (action: Action): boolean => ['cargo run', 'sphinx-build'].includes(toolOf(action));

const isTsc = ({ program }: Action): boolean => program === 'tsc';

const hasMavenOption = ({ command }: Check, option: RegExp): boolean =>
  command.actions.some(({ program, args }) => program === 'mvn' && args.some((arg) => option.test(arg)));
const isForSomeModules = (check: Check): boolean => hasMavenOption(check, /^(-pl|--projects)(=|$)/);

/** Another Maven or Gradle run builds everything again, and is mostly meant for another JDK. */
function repeatsTheBuild(check: Check): boolean {
  const isOtherSuite = isForSomeModules(check) && hasMavenOption(check, /^(-P|--activate-profiles)/);
  return checksIn(check).some(({ language }) => language === 'java') && !isOtherSuite;
}

export async function chooseTest({ folder, tested }: Project, ci: readonly CiCheck[]): Promise<Check | null> {
  const [own] = tested?.test ? await checkOf(tested.test, folder) : [];
  const suites = runnableInCi(ci).filter((check) => hasTests(check) && check.command.folder.path === folder.path);
  if (!own) return suites[0] ?? null;

  const tests = (check: Check): Action[] => check.command.actions.filter(({ kind }) => kind === 'test');
  // What one job can do without, the tests do not need.
  const needs = ({ env, builds }: Check): number => env.length + builds.length;
  const [same] = suites
    .filter((suite) => tests(suite).every((action) => isCovered(action, own.command.actions)))
    .toSorted((one, other) => needs(one) - needs(other));
  const isAlike = (action: Action): boolean => action.language === tested?.language && !isSideSuite(action);
  const alike = suites.filter((suite) => tests(suite).some(isAlike));
  // Where a project has files for both Maven and Gradle, CI shows which of them is kept working.
  const isOwnTool = ({ program }: Action): boolean => program === own.command.actions[0]?.program;
  const withOwnTool = tested?.language === 'java' ? alike.filter((suite) => tests(suite).some(isOwnTool)) : [];
  const [first, ...others] = (withOwnTool.length > 0 ? withOwnTool : alike).toSorted(
    (one, other) => Number(isForSomeModules(one)) - Number(isForSomeModules(other)),
  );
  if (first && tested?.testIsCustomary) {
    // CI names the folders for pytest where others hold files that only look like tests.
    const onlySuite = others.every((other) => tests(other).every((action) => isCovered(action, first.command.actions)));
    if (!same || (tested.language === 'python' && first.command.name === null && onlySuite)) return first;
    // Where one job has `go test -race` and another plain `go test`, the first does the work of both.
    const isStricter = (suite: Check): boolean =>
      tests(own).every((action) => isCovered(action, tests(suite))) &&
      tests(suite).some((action) => !isCovered(action, tests(own)));
    const stricter = tested.language === 'go' ? alike.find(isStricter) : undefined;
    if (stricter) return stricter;
  }
  return same ? { ...same, command: own.command } : own;
}

/** However CI or a script reads what gofmt prints, the check is the same. */
function withGoFormatCheck(check: Check): Check {
  const [action] = checksIn(check);
  if (!action || check.command.name !== null || !checksIn(check).every(isGoFormatter)) return check;
  const line = goFormatCheck(
    check.command.folder,
    [action.program, ...action.args.filter((arg) => arg === '-s')].join(' '),
  );
  return { ...check, env: [], command: { ...check.command, line } };
}

/** Whether `running` makes a check that only a tool's configuration asks for unnecessary. */
function doesTheJobOf(running: Action, wanted: Action): boolean {
  if (!isCheckKind(running.kind) || !['.', wanted.dir].includes(running.dir)) return false;
  if (running.byName) return running.args.includes(wanted.program);
  if (wanted.language === 'java') return isCovered(wanted, [running]);
  return (
    toolOf(running) === toolOf(wanted) ||
    (wanted.program === 'tsc' && running.kind === 'types' && running.program !== 'flow')
  );
}

export async function chooseChecks(
  projects: readonly Project[],
  test: Check | null,
  ci: readonly CiCheck[],
): Promise<Check[]> {
  const chosen: Check[] = [];
  const actionsOf = (checks: readonly Check[]): Action[] =>
    [...(test ? [test] : []), ...checks]
      .flatMap(({ command, builds }) => [command, ...builds])
      .flatMap(({ actions }) => actions);
  const addsTo = (others: readonly Check[], check: Check): boolean =>
    checksIn(check).some((action) => !isCovered(action, actionsOf(others)));
  const add = (check: Check): void => {
    const hasRoom =
      !hasTests(check) || (!repeatsTheBuild(check) && chosen.filter(hasTests).length < MAX_FURTHER_SUITES);
    if (hasRoom && addsTo(chosen, check)) chosen.push(withGoFormatCheck(check));
  };
  const toolRuns = (action: Action): boolean => actionsOf(chosen).some((one) => doesTheJobOf(one, action));

  const isBuild = ({ command }: Check): boolean => kindOfName(command.name ?? '') === 'builds';
  const fromCi = runnableInCi(ci);
  fromCi.filter((check) => !isBuild(check)).forEach(add);
  for (const project of projects) {
    const inCi = actionsOf(chosen);
    // Where CI runs a tool, another script for that tool is a convenience: a part of the files, or another report.
    const isVariant = (action: Action): boolean =>
      ci.length > 0 &&
      action.program !== 'tsc' &&
      !action.byName &&
      inCi.some((one) => isCheck(one) && toolOf(one) === toolOf(action));
    for (const check of await fromScripts(project, ci)) if (!checksIn(check).every(isVariant)) add(check);
    // Where CI checks types in the packages, the root's tsconfig.json is for editors, and nothing keeps it passing.
    const isForEditors = (action: Action): boolean =>
      isTsc(action) && action.dir === '.' && fromCi.flatMap(checksIn).some(isTsc);
    const isNeedless = (action: Action): boolean => toolRuns(action) || isForEditors(action);
    for (const check of await fromConfiguration(project)) if (!checksIn(check).slice(0, 1).some(isNeedless)) add(check);
    // The tests of the package that the run was started in, where the root's tests do not reach them.
    if (
      project.tested?.test &&
      project.folder.path !== test?.command.folder.path &&
      !test?.command.actions.some(({ language }) => language === project.tested?.language)
    )
      (await checkOf(project.tested.test, project.folder)).forEach(add);
  }
  // A build checks types too, but writes files as it does.
  fromCi.filter(isBuild).forEach(add);

  // A later check may hold the whole of an earlier one.
  return chosen.reduce((kept, check) => {
    const others = kept.filter((other) => other !== check);
    return addsTo(others, check) ? kept : others;
  }, chosen);
}
