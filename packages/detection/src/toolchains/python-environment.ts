// The environment that Python's tools run in: uv's, Poetry's, or one that pip fills.
import { posix } from 'node:path';
import { type Folder, tableAt } from '../repository';
import { callsIn, lineOf, quote } from '../shell/calls';
import { programOf, withoutLaunchers } from '../shell/launchers';
import { requirementFiles } from './python';

// The packages lie outside the checkout, or a linter that walks the whole tree would check them too, for hours. pip
// looks for their scripts in `lib/../bin`, so that has to lead back.
const PACKAGES_ELSEWHERE = [
  'ln -s "$(mktemp -d)" .venv/out',
  'mkdir .venv/out/lib',
  'ln -s out/lib .venv/lib',
  'ln -s "$PWD/.venv/bin" .venv/out',
].join(' && ');
// The virtual environment gets its own .gitignore, so it is not committed even if the repository does not ignore it.
const NEW_ENVIRONMENT = [
  'mkdir -p .venv',
  `{ test -e .venv/lib || { ${PACKAGES_ELSEWHERE}; }; }`,
  'python3 -m venv .venv',
  "echo '*' > .venv/.gitignore",
].join(' && ');
/** The extras and groups that by custom hold what the tests need. */
const TEST_GROUPS = ['dev', 'test', 'tests', 'testing'];
/** What CI installs for its own use. */
const NOT_FOR_CHECKS = /^(pip|setuptools|wheel|uv|poetry|pipx|build|twine|coveralls|codecov|tox\S*|nox|virtualenv)$/;
/** flake8 is the one checker that reads no .gitignore. */
const FLAKE8 = /^flake8(?!.*--extend-exclude)(?= |$)/;

export interface PythonNeeds {
  /** The programs that the commands start. */
  tools: string[];
  /** The arguments with which CI installs packages, or asks for groups, before it runs those commands. */
  installs: string[];
}

export interface PythonEnvironment {
  setup: string;
  /** `line` as it runs in this environment, from `folder`. `own` are the tools that it starts. */
  command: (line: string, folder: Folder, own: readonly string[]) => string;
}

interface Wanted {
  extras: string[];
  groups: string[];
  requirements: string[];
  /** Packages that nothing above brings, with their versions if CI names any. */
  packages: string[];
}

const packageName = (requirement: string): string => requirement.replace(/[^\w.-].*/, '').toLowerCase();
const unique = (items: readonly string[]): string[] => [...new Set(items)];

async function wantedIn(folder: Folder, { tools, installs }: PythonNeeds): Promise<Wanted> {
  const pyproject = await folder.data('pyproject.toml');
  const after = (...options: string[]): string[] =>
    installs.filter((_, index) => options.includes(installs[index - 1] ?? ''));
  const names = (text: string, name: string): boolean => new RegExp(`(^|["'\\s])${name}(?![\\w.-])`, 'im').test(text);
  const choose = (table: Record<string, unknown>, asked: readonly string[]): string[] => {
    const chosen = [...TEST_GROUPS, ...asked].filter((name) => name in table);
    for (const tool of tools) {
      const holders = Object.keys(table).filter((name) => names(JSON.stringify(table[name]), tool));
      if (!holders.some((name) => chosen.includes(name))) chosen.push(...holders.slice(0, 1));
    }
    return unique(chosen);
  };

  const [extraTable, groupTable] = [
    tableAt(pyproject, 'project', 'optional-dependencies'),
    tableAt(pyproject, 'dependency-groups'),
  ];
  const askedExtras = [
    ...after('--extra'),
    ...installs.flatMap((word) => /^(?:-e)?\.\[(.*)\]$/.exec(word)?.[1]?.split(/, */) ?? []),
  ];
  // setup.py and setup.cfg have extras too, and pip only warns of one that is missing.
  const extras =
    Object.keys(extraTable).length > 0
      ? choose(extraTable, installs.includes('--all-extras') ? Object.keys(extraTable) : askedExtras)
      : unique(askedExtras);
  const groups = choose(
    groupTable,
    installs.includes('--all-groups') ? Object.keys(groupTable) : after('--group', '--only-group'),
  );
  const requirements = unique(
    [...requirementFiles(folder), ...after('-r', '--requirement').filter((file) => folder.has(file))].map((file) =>
      posix.normalize(file),
    ),
  );

  const declared = [
    JSON.stringify([
      tableAt(pyproject, 'project').dependencies,
      extras.map((name) => extraTable[name]),
      groups.map((name) => groupTable[name]),
    ]),
    await folder.text('poetry.lock').then((lock) => lock.match(/^name = .*/gm)?.join('\n') ?? ''),
    ...(await Promise.all(requirements.map((file) => folder.text(file)))),
  ].join('\n');
  const isValue = (index: number): boolean =>
    /^(-[rcifp]|--(requirement|\S*group|extra|\S*url|python|\S*binary|\S*strategy))$/.test(installs[index - 1] ?? '');
  const fromCi = installs.filter(
    (word, index) =>
      /^[a-z][\w.-]*(\[[\w,-]+\])?([=<>~!][=<>~!\d.,*]+)?$/i.test(word) &&
      !isValue(index) &&
      !NOT_FOR_CHECKS.test(packageName(word)) &&
      !folder.has(word),
  );
  const all = [...fromCi, ...tools];
  const packages = all.filter(
    (one, index) => all.findIndex((other) => packageName(other) === packageName(one)) === index,
  );
  return { extras, groups, requirements, packages: packages.filter((one) => !names(declared, packageName(one))) };
}

/** CI's own way into its environment, such as `uv run --group dev` or `pipx run`, gives way to the one made here. */
function inEnvironment(line: string, start: (rest: string) => string): string {
  const [call, ...others] = callsIn(line);
  if (!call || others.length > 0) return start(line);
  const [program = '', ...args] = call.raw.slice(-withoutLaunchers(call.words).length);
  if (program === 'uv' || program === 'poetry') return line;
  const name = /(^|\/)bin\/|@|==|^py\.test$|^python[\d.]+$/.test(program) ? programOf(program) : program;
  const launcher = /^(pytest|unittest|django)$/.test(name)
    ? ['python -B -m']
    : name.endsWith('.py')
      ? ['python -B']
      : [];
  const command = start([...launcher, name, ...args].join(' ').replace(FLAKE8, 'flake8 --extend-exclude .venv'));
  const activation = /^\. \S+ && /.exec(command)?.[0] ?? '';
  return activation + lineOf({ assignments: call.assignments, raw: [command.slice(activation.length)] });
}

export async function pythonEnvironment(project: Folder, needs: PythonNeeds): Promise<PythonEnvironment> {
  const { extras, groups, requirements, packages } = await wantedIn(project, needs);
  const each = (option: string, values: readonly string[]): string[] =>
    values.map((value) => `${option} ${quote(value)}`);
  if (project.has('uv.lock')) {
    const run = (own: readonly string[]): string => {
      const others = needs.tools.filter((tool) => !own.includes(tool));
      return [
        'uv run --no-sync',
        ...each(
          '--with',
          packages.filter((one) => !others.includes(packageName(one))),
        ),
      ].join(' ');
    };
    return {
      setup: ['uv sync --frozen', ...each('--extra', extras), ...each('--group', groups)].join(' '),
      command: (line, _, own) => inEnvironment(line, (rest) => `${run(own)} ${rest}`),
    };
  }
  if (project.has('poetry.lock')) {
    const install = ['poetry install --no-interaction', ...each('--extras', extras)].join(' ');
    const more = packages.filter((name) => name !== 'pytest').map(quote);
    return {
      setup: more.length > 0 ? `${install} && poetry run pip install -q ${more.join(' ')}` : install,
      command: (line) => inEnvironment(line, (rest) => `poetry run ${rest}`),
    };
  }

  const isPackage =
    project.has('setup.py') || /^\[(project|build-system)\]/m.test(await project.text('pyproject.toml'));
  const wanted = [
    ...each('-r', requirements),
    ...(isPackage ? each('-e', [extras.length > 0 ? `.[${extras.join(',')}]` : '.']) : []),
    ...each('--group', groups),
    ...packages.map(quote),
  ];
  // The pip that comes with Python may be too old to know groups.
  const installs = [...(groups.length > 0 ? ["'pip>=25.1'"] : []), ...(wanted.length > 0 ? [wanted.join(' ')] : [])];
  return {
    setup: [NEW_ENVIRONMENT, ...installs.map((args) => `.venv/bin/pip install -q ${args}`)].join(' && '),
    command: (line, folder) => {
      const bin = posix.join(posix.relative(folder.path, project.path), '.venv/bin');
      return inEnvironment(line, (rest) =>
        rest.startsWith('python ') ? `${bin}/${rest}` : `. ${bin}/activate && ${rest}`,
      );
    },
  };
}
