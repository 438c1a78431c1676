// The test runners, and where each keeps its settings.
import { anyOf } from '@slipway/contracts';
import { only, wholeFile } from './formats/code';
import { tomlKeys } from './formats/data';
import { mavenSettings, xmlFile } from './formats/pom';
import { gradleLines, iniSections, lines } from './formats/text';
import { CARGO_CONFIG, config, GRADLE_FILE, manifest, pyproject, rc, type Tool } from './tools';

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
