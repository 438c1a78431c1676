// The linters, formatters and type checkers, and where each keeps its settings.
import { only, wholeFile } from './formats/code';
import { tomlKeys } from './formats/data';
import { mavenSettings, xmlFile } from './formats/pom';
import { gradleLines, iniSections } from './formats/text';
import { CARGO_CONFIG, config, GRADLE_FILE, ini, manifest, pyproject, rc, type Tool } from './tools';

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
  {
    name: 'Coverage.py',
    call: /^(coverage\b|pytest .*--cov\b)/,
    files: {
      '\\.coveragerc': iniSections(/^(run|report)$/),
      ...pyproject('coverage'),
      ...ini(/^coverage:(run|report)$/),
    },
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
