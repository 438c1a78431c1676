// What a call of a known program does. Only what is listed here as a check, or as harmless, is taken from CI.
import { otherGoalsIn } from './jvm-goals';

export const CHECK_KINDS = ['test', 'lint', 'format', 'types'] as const;
export type CheckKind = (typeof CHECK_KINDS)[number];

/** `other_check`: a check that needs more than a checkout, or judges something other than the code. */
export type Kind =
  | CheckKind
  | 'other_check'
  | 'harmless'
  | 'builds'
  | 'installs'
  | 'publishes'
  | 'rewrites'
  | 'watches'
  | 'reaches_out'
  | 'unknown';

export type Language = 'node' | 'python' | 'go' | 'rust' | 'java';

/** A pattern for a call that starts with one of these, each itself a pattern. */
const starts = (...names: string[]): RegExp => new RegExp(`^(${names.join('|')})(?= |$)`);

/** The words may be apart by quotes and commas, as in a program's list of arguments. */
export const PUBLISHES = new RegExp(
  String.raw`\b((npm|pnpm|yarn|bun|lerna|changeset|cargo|poetry|uv|flit|hatch|jsr|vsce)\W{1,4}(npm )?publish|` +
    String.raw`(git|docker|helm|gem)\W{1,4}push|twine\W{1,4}upload|gh\W{1,4}release)\b`,
);

export const WATCH_FLAG = / --watch(All|-all|-path=\S+)?(=true)?(?= (?!false)|$)/;
export const SHORT_WATCH_FLAG = /(?<=^(?:mocha|tsc|vue-tsc|ava|vitest|tap|rollup|webpack|babel)(?: .*)?) -w(?= |$)/;

/** The first row that matches decides. */
const KINDS: [Kind, RegExp, Language?][] = [
  ['harmless', starts('echo|printf|for|case')],
  ['publishes', new RegExp(`^(?!.*--dry-run)(\\S+ )?${PUBLISHES.source}`)],
  ['publishes', /^(mvnw?|gradlew?) (.* )?\S*(deploy|release:\w+|publish\w*|jib\S*|sonar\S*|upload\w*)( |$)/],
  ['publishes', starts('semantic-release|release-it|np|gh-pages|goreleaser(?! check)|vercel|surge|mkdocs gh-deploy')],
  ['publishes', starts('(netlify|firebase|wrangler|serverless|sls|fly|flyctl|cdk|docusaurus) (deploy|publish)')],
  ['watches', WATCH_FLAG],
  ['watches', SHORT_WATCH_FLAG],
  ['watches', starts('nodemon|onchange|chokidar|watch|watchexec|ptw|pytest-watch|entr|cypress open')],
  ['watches', starts('(vitest|tsx|cargo) (watch|dev)', '(karma start|ng test)(?!.*(single-run|no-watch|watch.false))')],
  [
    'reaches_out',
    starts('sudo|docker|docker-compose|podman|kubectl|helm|terraform|curl|wget|ssh|scp|rsync|aws|gcloud'),
  ],
  ['reaches_out', /^find .* -(exec|execdir|ok) (?!(rm|cp|cat|grep|gofmt|shellcheck|node --check) )/],
  ['reaches_out', starts('az|gh|apt|apt-get|brew|codecov|coveralls|psql|mysql', '(npm|pnpm) \\S+ (.* )?(-g|--global)')],
  [
    'rewrites',
    / --(fix|write|write-changes|apply|apply-unsafe|in-place|updateSnapshot|update-snapshots?)(=(?!false)\S+)?( |$)/,
  ],
  ['rewrites', /^(prettier|gofmt|gofumpt|goimports|codespell|misspell|typos|shfmt) (.* )?-\w?w( |$)/],
  ['rewrites', /^((jest|vitest|ava|go get) (.* )?-u|(sed|perl|clang-format) (.* )?-p?i\S*)( |$)/],
  ['rewrites', /^(black|isort|ruff format|cargo( \+\S+)? fmt|rustfmt|deno fmt)(?!\S)(?!.* (--check|--diff|-c\b))/],
  ['rewrites', starts('go (fmt|generate|fix)', 'go mod tidy(?! -diff)', 'dprint fmt', 'pre-commit autoupdate')],
  ['rewrites', /^(mvnw?|gradlew?) .*(spotless:?apply|:format\b|\bformat\b)/i],
  ['test', /^sphinx-build (.* )?(-[bM] ?|--builder[ =])doctest( |$)/, 'python'],
  ['lint', starts('zizmor'), 'python'],
  ['other_check', starts('towncrier check|apidiff -incompatible')],
  ['other_check', starts('playwright test|cypress run|wdio|testcafe|semgrep|snyk|trivy|govulncheck|pip-audit|lychee')],
  ['other_check', starts('(npm|pnpm|yarn) audit', 'sphinx-build|mkdocs build|twine check|commitlint|size-limit')],
  [
    'other_check',
    starts('cargo (\\+\\S+|miri|audit|deny|outdated|bench|fuzz|docs-rs|semver-checks|udeps)', 'cross test'),
  ],
  ['other_check', /^cargo hack .*--(feature-powerset|each-feature|version-range|rust-version|(no|remove)-dev-deps)/],
  ['other_check', /^(cargo (test|check|clippy) .*(--target[ =]|-Z)|go test .*-(fuzz|bench)[ =])/],

  ['test', starts('jest|vitest|_?mocha|ava|tap|tape|uvu|borp|jasmine|qunit|lab|karma start|bun test'), 'node'],
  ['test', starts('(node|tsx) (.* )?--test', '(react-scripts|ng|craco) test'), 'node'],
  ['builds', /^tsc (?!.*--noEmit).*--emitDeclarationOnly/],
  ['types', starts('tsc|vue-tsc|tsgo|tsd|tstyche|svelte-check|flow|attw|dtslint|astro check'), 'node'],
  ['format', starts('prettier (.* )?(--check|-c|--list-different|-l)|dprint check|biome format|oxfmt --check'), 'node'],
  ['lint', starts('eslint|oxlint|xo|standard|semistandard|ts-standard|tslint|jshint|stylelint|publint|knip'), 'node'],
  ['lint', starts('biome (check|ci|lint)|markdownlint(-cli2?)?|cspell|madge|(next|ng) lint|lockfile-lint'), 'node'],
  [
    'test',
    starts('pytest|unittest|nose2|django test', '(python( -\\w)* )?\\S*(manage\\.py test|runtests\\.py)'),
    'python',
  ],
  ['types', starts('mypy|pyright|basedpyright|(ty|pyrefly) check'), 'python'],
  ['format', starts('black|isort|ruff format'), 'python'],
  ['lint', starts('ruff|flake8|pylint|pycodestyle|pydocstyle|pyflakes|bandit|codespell|check-manifest'), 'python'],
  ['lint', starts('yamllint|(pre-commit|prek) run|slotscheck|vulture|deptry|lint-imports'), 'python'],
  ['lint', starts('uv lock --(locked|check)', 'poetry check')],
  ['test', starts('go test|gotestsum|richgo test'), 'go'],
  ['format', starts('gofmt|gofumpt|goimports'), 'go'],
  ['lint', starts('go vet|go mod (tidy|verify)|golangci-lint run|staticcheck|golint|revive|errcheck|gosec'), 'go'],
  ['test', starts('cargo (test|nextest run)'), 'rust'],
  // What a test harness cannot test, such as a feature that is fixed for a whole program, gets a package of its own.
  ['test', /^cargo run (.* )?(--manifest-path|--package|-p)[ =](\S*[/_-])?tests?(?![a-z])/, 'rust'],
  ['format', starts('cargo fmt|rustfmt'), 'rust'],
  ['lint', starts('cargo (clippy|doc)'), 'rust'],
  ['types', starts('cargo check'), 'rust'],
  [
    'format',
    /^(mvnw?|gradlew?) (?!(.* )?(test|verify|package|install|build|check)( |$)).*(spotless|format|fmt)/,
    'java',
  ],
  ['test', /^mvnw? (?!.*-D(skipTests|maven\.test\.skip))(.* )?(test|verify|package|install)( |$)/, 'java'],
  ['test', /^gradlew? (?!.*-x test)(.* )?(\S*:)?(test|check|build)( |$)/, 'java'],
  ['other_check', /^(coverage report .*--fail-under|mvnw? .*(artifact|japicmp|dependency-check):)/],
  [
    'lint',
    /^(mvnw?|gradlew?) .*\b(check|verify|checkstyle\w*|pmd\w*|spotbugs\w*|\w+Check|detekt|lint|javadoc:(javadoc|jar))( |@|$)/,
    'java',
  ],
  ['lint', starts('shellcheck|actionlint|typos|hadolint|editorconfig-checker')],

  [
    'installs',
    starts('(npm|pnpm|yarn|bun) (ci|install|i|add)', 'yarn(?= --|$)', '(uv )?pip install', 'go (get|mod download)'),
  ],
  ['installs', starts('uv sync|poetry install|go install')],
  [
    'builds',
    starts(
      'rollup|tsup|tsdown|esbuild|webpack|babel|swc|unbuild|tshy|zshy|bunchee|pkgroll|microbundle',
      '(vite|next|go|cargo) build',
    ),
  ],
  [
    'harmless',
    starts('cd|set|export|unset|exit|true|false|:|test|\\[\\[?|source|\\.|pwd|ls|cat|tee|grep|find|sort|wc'),
  ],
  [
    'harmless',
    starts('head|tail|cut|tr|awk|sed|diff|which|command|hash|type|mkdir|rm|cp|touch|rimraf|shx|del-cli|del'),
  ],
  [
    'harmless',
    starts(
      'dirname|basename|uname|read|local|shift|go (list|env|version)|cargo metadata|nyc|c8|coverage|tap-\\w+|faucet',
    ),
  ],
  ['harmless', starts('git (diff|status|ls-files|rev-parse|describe|grep|log)')],
];

export function classify(line: string): { kind: Kind; language?: Language | undefined } {
  if (/^\S+( \S+)? (--version|--help|version)$/.test(line) && !line.startsWith('npm')) return { kind: 'harmless' };
  const [kind = 'unknown', , language] = KINDS.find(([, pattern]) => pattern.test(line)) ?? [];
  const otherGoals = isCheckKind(kind) ? otherGoalsIn(line) : null;
  if (otherGoals === null) return { kind, language };
  // A call with an unknown goal is not run, but the reviewer is told that it was left out.
  return { kind: otherGoals === 'ships' ? 'reaches_out' : 'other_check' };
}

const OTHER_WORK =
  /\b(publish\w*|prepublish\w*|deploy\w*|release|upload|push|ship|fix|write|update|watch|staged|serve)\b/;

const NAMES: [Kind, RegExp][] = [
  ['unknown', OTHER_WORK],
  ['builds', /^(pre|post)?(build|compile|clean|generate|gen|codegen)\b(?!.*\b(check|test)\b)/],
  ['other_check', /\b(e2e|browsers?|bench\w*|perf|fuzz\w*|size|links?|audit|outdated|updates|smoke|sauce|commit\w*)\b/],
  ['types', /\b(types?|typecheck\w*|typing|typings|typescript|tsc|tsd|mypy|pyright|flow)\b/],
  ['format', /\b(format\w*|fmt|gofmt|prettier|black)\b/],
  ['lint', /lint|\b(style|vet|govet|clippy|flake8|ruff|pep8|pre commit|spell\w*)\b/],
  ['test', /\b(tests?|unit|spec|runtests|coverage|cov)\b/],
  ['lint', /\b(checks?|validate|verify)\b/],
  ['builds', /\b(build|compile|clean|generate|codegen)\b/],
];

/** What the name of a script, a target or a step says that it does. */
export function kindOfName(name: string): Kind {
  const words = name
    .replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ');
  return NAMES.find(([, pattern]) => pattern.test(words.replace('type script', 'typescript')))?.[0] ?? 'unknown';
}

export function namesOtherWork(name: string): boolean {
  return OTHER_WORK.test(name.toLowerCase().replaceAll('_', ' '));
}

export function isCheckKind(kind: Kind): kind is CheckKind {
  return CHECK_KINDS.some((one) => one === kind);
}
