// Writes the chosen commands as lines that run from the repository's root, and the set-up that they need.
import type { Commands } from '@slipway/contracts';
import { isCheck, isCovered, toolOf } from './actions';
import type { Check } from './ci/checks';
import { type Command, needsBuild } from './command';
import type { Project } from './projects';
import type { Folder } from './repository';
import { preCommitHooks } from './scripts/files';
import { readManifest } from './scripts/manifest';
import { lineOf, quote } from './shell/calls';
import { goalsIn } from './shell/jvm-goals';
import { programOf, withoutLaunchers } from './shell/launchers';
import { kindOfName } from './shell/programs';
import { installationOf } from './toolchains/node';
import { isPythonProject } from './toolchains/python';
import { pythonEnvironment } from './toolchains/python-environment';

const inFolder = ({ path }: Folder, line: string): string =>
  path === '.' ? line : `cd ${quote(path.replace(/^-/, './-'))} && ${line}`;

/** Lines that each start from the root. */
function inSeries(lines: readonly string[]): string {
  return lines
    .map((line, index) => (line.startsWith('cd ') && index < lines.length - 1 ? `(${line})` : line))
    .join(' && ');
}

const firstProgram = ({ call }: Command): string => programOf(withoutLaunchers(call.words)[0] ?? '');
const isPackageScript = ({ line }: Command): boolean => /^(\w+=\S* )*(npm|npx|pnpm|yarn|bun) /.test(line);

/** The Python project whose environment the command runs in, if it needs one. */
function pythonProjectOf({ command }: Check): Folder | undefined {
  // A Makefile's targets and shell scripts expect Python's tools on PATH.
  const needsPython =
    command.actions.some(({ language, byName }) => language === 'python' || byName) ||
    /^(uv|tox|nox)$/.test(firstProgram(command));
  return needsPython && !isPackageScript(command) ? command.folder.upward().find(isPythonProject) : undefined;
}

function pythonTools({ command }: Check): string[] {
  const program = firstProgram(command);
  if (/^(tox|nox|pre-commit|prek)$/.test(program)) return [program];
  const tools = command.actions.filter(({ language }) => language === 'python').map((action) => action.program);
  return tools
    .filter((tool) => !/^(python|unittest|django|lint-imports)$|\.py$/.test(tool))
    .map((tool) => (tool === 'sphinx-build' ? 'sphinx' : tool));
}

async function nodeSetup(folder: Folder): Promise<string[]> {
  const own = folder.upward().find((one) => one.has('package.json'));
  if (!own || !(await readManifest(own))) return [];
  const installation = await installationOf(own);
  return installation.command === null ? [] : [inFolder(installation.folder, installation.command)];
}

interface Written {
  line: string;
  /** Lines that install what it needs. */
  setup: string[];
}

/** CI installs a generator's programs for itself. Where they are missing, the tests still run, as in a fresh clone. */
async function buildLine(build: Command): Promise<string> {
  const { line, call, folder } = build;
  if (isPackageScript(build)) return inFolder(folder, line);
  // A file with no `#!` is run by the shell that calls it, which in CI is Bash.
  const text = await folder.text(call.words[0] ?? '');
  const raw = text === '' || text.startsWith('#!') ? call.raw : ['bash', ...call.raw];
  return inFolder(folder, `{ ${lineOf({ ...call, raw })} || test $? = 127; }`);
}

async function write(check: Check, all: readonly Check[]): Promise<Written> {
  const { command, env } = check;
  const { folder } = command;
  let line = command.line;
  const setup =
    isPackageScript(command) || command.actions.some(({ language }) => language === 'node')
      ? await nodeSetup(folder)
      : [];
  // A script that another one calls is run by the package manager that installed it.
  if (/^npm run \S+$/.test(line)) line = line.replace('npm', (await installationOf(folder)).manager);

  const project = pythonProjectOf(check);
  if (project) {
    const sharing = all.filter((other) => pythonProjectOf(other)?.path === project.path);
    const needs = { tools: sharing.flatMap(pythonTools), installs: sharing.flatMap(({ installs }) => installs) };
    const environment = await pythonEnvironment(project, needs);
    line = environment.command(line, folder, pythonTools(check));
    setup.push(inFolder(project, environment.setup));
  }
  const variables = [...env, ...(await hooksToSkip(check, all))].join(' ');
  if (variables) line = line.includes(' && ') ? `export ${variables} && ${line}` : `${variables} ${line}`;

  // Each command is also run alone at the base, so it cannot count on a build that another one made.
  const builds = needsBuild(command) ? check.builds.filter((build) => !callsScript(command, build)) : [];
  return {
    line: inSeries([...(await Promise.all(builds.map(buildLine))), inFolder(folder, line)]),
    setup,
  };
}

/** The hooks that another command runs already, and the one that refuses the base branch whatever the change is. */
async function hooksToSkip({ command, env }: Check, all: readonly Check[]): Promise<string[]> {
  if (!/^(pre-commit|prek)$/.test(firstProgram(command)) || /\bSKIP=/.test([...env, command.line].join(' '))) return [];
  const running = all.flatMap((other) => other.command.actions);
  const repeated = command.actions.filter(({ hook, ...action }) => hook && isCovered(action, running));
  const guards = (await preCommitHooks(command.folder)).filter(({ id }) => id === 'no-commit-to-branch');
  const ids = new Set([...repeated.map(({ hook }) => hook), ...guards.map(({ id }) => id)]);
  return ids.size > 0 ? [`SKIP=${quote([...ids].join())}`] : [];
}

function callsScript(command: Command, script: Command): boolean {
  return command.name === script.name || command.parts.some((part) => callsScript(part, script));
}

/** The first check of each kind is named for the kind, since a task folder's contract asks for `lint` and `types`. */
function nameChecks(checks: readonly Check[]): string[] {
  const kindOf = ({ command: { name, actions } }: Check): string => {
    const kinds = actions.filter(isCheck).map(({ kind }) => kind);
    return kinds.find((kind) => kind === kindOfName(name ?? '')) ?? kinds[0] ?? 'check';
  };
  const names: string[] = [];
  for (const check of checks) {
    const [action] = check.command.actions.filter(isCheck);
    const plugin =
      action?.program === 'mvn' ? /([\w-]+):[^:]+$/.exec(goalsIn(action.args).at(-1) ?? '')?.[1] : undefined;
    const own = check.command.name ?? plugin ?? (action ? toolOf(action).replace(' ', '-') : 'check');
    const kind = kindOf(check);
    const isTaken =
      kind === 'test' || names.includes(kind) || checks.some((other) => other !== check && other.command.name === kind);
    const name = own === 'uv' ? 'lock' : isTaken ? own : kind;
    names.push(names.includes(name) || name === 'test' ? `${name}-${names.length + 1}` : name);
  }
  return names;
}

export async function writeCommands(main: Project, test: Check | null, checks: readonly Check[]): Promise<Commands> {
  const all = [...(test ? [test] : []), ...checks];
  const written = await Promise.all(all.map((check) => write(check, all)));
  const isMain = (_: Written, index: number): boolean =>
    all[index] === test || all[index]?.command.folder.contains(main.folder) === true;
  const unused = !test && isPythonProject(main.folder) && !all.some(pythonProjectOf);
  const setup = new Set([
    ...(main.folder.has('package.json') ? await nodeSetup(main.folder) : []),
    ...written.filter(isMain).flatMap((one) => one.setup),
    ...(unused
      ? [inFolder(main.folder, (await pythonEnvironment(main.folder, { tools: ['pytest'], installs: [] })).setup)]
      : []),
  ]);
  // A check of another project installs that one itself, so that a failure there stops nothing else.
  const lines = written.map((one) => inSeries([...one.setup.filter((line) => !setup.has(line)), one.line]));
  const verify = test ? (lines.shift() ?? null) : null;
  return {
    setup: inSeries([...setup]) || null,
    verify,
    format: null,
    checks: Object.fromEntries(nameChecks(checks).map((name, index) => [name, lines[index] ?? ''])),
  };
}
