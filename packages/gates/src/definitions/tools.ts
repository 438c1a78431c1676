// The test runners, linters, formatters and type checkers, and where each keeps its settings.
import { anyOf } from '@slipway/contracts';
import type { Format } from './definition';
import { only, wholeFile } from './formats/code';
import { jsonKeys, tomlKeys } from './formats/data';
import { mavenSettings, xmlFile } from './formats/pom';
import { gradleLines, iniSections, lines } from './formats/text';

export interface Tool {
  name: string;
  /** Matches the start of a call that runs it. */
  call: RegExp;
  /** The end of a file's path, as a pattern, and what in that file is this tool's. */
  files: Record<string, Format>;
  /** The settings that make no test or finding go away. */
  harmless?: RegExp;
  /** It reads no configuration in the folders below the one where it runs. */
  isFlat?: boolean;
  /** It leaves out the files that git ignores. */
  readsGitignore?: boolean;
}

const config = (name: string): string => `${name}\\.(\\w+\\.)?(config|conf|workspace)\\.\\w+`;
const rc = (name: string): string => `\\.${name}rc(\\.\\w+)?`;
const pyproject = (name: string): Tool['files'] => ({ 'pyproject\\.toml': tomlKeys(`tool.${name}`) });
const ini = (section: RegExp): Tool['files'] => ({ 'setup\\.cfg|tox\\.ini': iniSections(section) });
const manifest = (...keys: string[]): Tool['files'] => ({ 'package\\.json': jsonKeys(...keys) });
const GRADLE_FILE = '(build|settings)\\.gradle(\\.kts)?';
const CARGO_CONFIG = '\\.cargo/config(\\.toml)?';

/** They say how to report, or how long to wait. */
const REPORTING =
  /^(\w+\.)*(verbose|colou?rs?|slow|reporter: \w+$|(test)?[tT]imeout|coverage(Directory|Reporters|\.reporter))\b/;
const PYTEST_HOOK = anyOf([
  /^(@.* )?def pytest_(collect|ignore_collect|pycollect|runtest|pyfunc_call|generate_tests)/,
  /^(@.* )?def pytest_(sessionfinish|cmdline_main|deselected|report_teststatus)/,
  /^((if|try)\b.* )?collect_ignore/,
]);
const MAVEN_TEST_PROPERTY = /^(skipTests|skipITs|maven\.test\..*|surefire\..*|test|(excludedG|g)roups)$/;
const GRADLE_SELECTION =
  /\b(enabled|isEnabled|onlyIf|ignoreFailures|exclude\w*|include\w+|include\b|use(JUnit|TestNG))/;

export const RUNNERS: Tool[] = [
  {
    name: 'Jest',
    call: /^(jest|(react-scripts|craco) test)\b/,
    files: { [config('jest')]: wholeFile, ...manifest('jest') },
    harmless: REPORTING,
  },
  {
    name: 'Vitest',
    call: /^vitest\b/,
    files: { [config('vitest')]: wholeFile, [config('vite')]: only(/^test[.:]/) },
    harmless: REPORTING,
  },
  {
    name: 'Mocha',
    call: /^_?mocha\b/,
    files: { [`${rc('mocha')}|mocha\\.opts`]: wholeFile, ...manifest('mocha') },
    harmless: REPORTING,
  },
  { name: 'AVA', call: /^ava\b/, files: { [config('ava')]: wholeFile, ...manifest('ava') }, harmless: REPORTING },
  { name: 'tap', call: /^tap( |$)/, files: { '\\.taprc': wholeFile, ...manifest('tap') }, harmless: REPORTING },
  { name: 'Jasmine', call: /^jasmine\b/, files: { 'jasmine\\.json': wholeFile } },
  { name: 'Playwright', call: /^playwright\b/, files: { [config('playwright')]: wholeFile } },
  { name: 'Cypress', call: /^cypress\b/, files: { [config('cypress')]: wholeFile } },
  { name: 'Karma', call: /^(karma|ng test)\b/, files: { [config('karma')]: wholeFile } },
  { name: 'Node', call: /^node\b/, files: { 'node\\.config\\.json': wholeFile } },
  {
    name: 'the package manager',
    call: /^(npm|pnpm|yarn)\b/,
    files: {
      '\\.npmrc|\\.yarnrc(\\.yml)?|pnpm-workspace\\.yaml': lines(
        /^\s*(script-?shell|node-?options|ignore-?scripts|if-present|yarn-?path)\b/i,
      ),
    },
  },
  {
    name: 'pytest',
    call: /^pytest\b/,
    files: {
      '\\.?pytest\\.toml': wholeFile,
      '\\.?pytest\\.ini|setup\\.cfg|tox\\.ini': iniSections(/^(tool:)?pytest$/),
      'conftest\\.py': only(PYTEST_HOOK),
      ...pyproject('pytest'),
    },
    harmless: /\.(markers|minversion|log_\w+|junit_\w+|console_output_style): /,
  },
  {
    name: 'tox',
    call: /^tox\b/,
    files: {
      'setup\\.cfg|tox\\.ini': iniSections(/^testenv$/, /^(commands\w*|set_?env|change_?dir|ignore_\w+|platform)$/),
    },
  },
  {
    name: 'Cargo',
    call: /^cargo (test|t|nextest)\b/,
    files: {
      'Cargo\\.toml': tomlKeys(
        'test',
        'lib.test',
        'lib.doctest',
        'lib.harness',
        'package.autotests',
        'workspace.default-members',
      ),
      [CARGO_CONFIG]: lines(/\brunner\s*=/),
      'nextest\\.toml': wholeFile,
    },
    harmless: /^test\.(name|path): /,
  },
  {
    name: 'Surefire',
    call: /^mvn (.* )?(test|package|verify|install)( |$)/,
    files: {
      'pom\\.xml': mavenSettings(/surefire-plugin|failsafe/, MAVEN_TEST_PROPERTY),
      '(maven|jvm)\\.config': lines(/-D(skip|maven\.test|test|surefire)|--fail-never|-fn\b/),
    },
    harmless: /^[\w-]+-plugin\.(?!(.*\.)?(skip\w*|test|testFailureIgnore|(ex|in)clude\w*|groups|phase|goal)[.:])/,
  },
  { name: 'JUnit', call: /^(mvn|gradle)\b/, files: { 'junit-platform\\.properties': wholeFile } },
  { name: 'TestNG', call: /^(mvn|gradle)\b/, files: { 'testng\\.xml': xmlFile } },
  {
    name: "Gradle's tests",
    call: /^gradle\b/,
    files: { [GRADLE_FILE]: gradleLines(/\b[tT]est\b.*\{|\btest\.|excludedTaskNames/, GRADLE_SELECTION) },
  },
];

/** A plugin of Maven or Gradle. It runs when it is named, and in the goals that check everything. */
function jvmPlugin(name: string): Tool {
  const word = new RegExp(name, 'i');
  const id = name.toLowerCase();
  return {
    name,
    call: new RegExp(`^(mvn|gradle) (.*${id}|(.* )?(verify|install|check|build)( |$))`),
    files: {
      'pom\\.xml': mavenSettings(word, word),
      [GRADLE_FILE]: gradleLines(new RegExp(`^\\S*${id}`, 'i'), /^(?!.*version)/i),
      [`[^/]*${id}[^/]*\\.xml|${id}/[^/]+\\.xml`]: xmlFile,
    },
  };
}

export const CHECKERS: Tool[] = [
  {
    name: 'ESLint',
    call: /^(eslint|(next|ng) lint)\b/,
    files: {
      [`${config('eslint')}|${rc('eslint')}|\\.eslintignore`]: wholeFile,
      ...manifest('eslintConfig', 'eslintIgnore'),
    },
  },
  {
    name: 'XO',
    call: /^xo\b/,
    files: { [`${config('xo')}|\\.xo-config.*`]: wholeFile, ...manifest('xo') },
    readsGitignore: true,
  },
  { name: 'standard', call: /^standard\b/, files: manifest('standard'), readsGitignore: true },
  { name: 'Oxlint', call: /^oxlint\b/, files: { [rc('oxlint')]: wholeFile }, readsGitignore: true },
  {
    name: 'Prettier',
    call: /^prettier\b/,
    files: { [`${config('prettier')}|${rc('prettier')}|\\.prettierignore`]: wholeFile, ...manifest('prettier') },
    readsGitignore: true,
  },
  { name: 'Biome', call: /^biome\b/, files: { 'biome\\.jsonc?': wholeFile }, harmless: /^\$schema: / },
  {
    name: 'Ruff',
    call: /^ruff\b/,
    files: { '\\.?ruff\\.toml': wholeFile, ...pyproject('ruff') },
    readsGitignore: true,
  },
  { name: 'Black', call: /^black\b/, files: pyproject('black'), readsGitignore: true },
  {
    name: 'isort',
    call: /^isort\b/,
    files: { '\\.isort\\.cfg': wholeFile, ...pyproject('isort'), ...ini(/^(tool:)?isort$/) },
  },
  {
    name: 'Flake8',
    call: /^flake8\b/,
    files: { '\\.flake8|setup\\.cfg|tox\\.ini': iniSections(/^flake8/) },
    isFlat: true,
  },
  {
    name: 'Pylint',
    call: /^pylint\b/,
    files: { '\\.?pylintrc': iniSections(/^/), ...pyproject('pylint'), ...ini(/^pylint/) },
  },
  {
    name: 'mypy',
    call: /^mypy\b/,
    files: { '\\.?mypy\\.ini|setup\\.cfg': iniSections(/^mypy/), ...pyproject('mypy') },
    isFlat: true,
  },
  {
    name: 'Pyright',
    call: /^(based)?pyright\b/,
    files: { 'pyrightconfig\\.json': wholeFile, ...pyproject('pyright') },
    isFlat: true,
  },
  {
    name: 'pre-commit',
    call: /^(pre-commit|prek) run\b/,
    files: { '\\.pre-commit-config\\.yaml': only(/^(?!ci\.|repos\.(rev|hooks\.additional_dependencies):)/) },
    isFlat: true,
  },
  { name: 'golangci-lint', call: /^golangci-lint\b/, files: { '\\.golangci\\.\\w+': wholeFile } },
  { name: 'Staticcheck', call: /^staticcheck\b/, files: { 'staticcheck\\.conf': wholeFile } },
  {
    name: 'Clippy',
    call: /^cargo (\+\S+ )?clippy\b/,
    files: {
      '\\.?clippy\\.toml': wholeFile,
      'Cargo\\.toml': tomlKeys('lints', 'workspace.lints'),
      [CARGO_CONFIG]: tomlKeys('alias.clippy', 'build.rustflags'),
    },
  },
  {
    name: 'rustfmt',
    call: /^(cargo (\+\S+ )?fmt|rustfmt)\b/,
    files: { '\\.?rustfmt\\.toml': wholeFile, [CARGO_CONFIG]: tomlKeys('alias.fmt') },
  },
  ...['Checkstyle', 'PMD', 'SpotBugs', 'Spotless'].map(jvmPlugin),
];
