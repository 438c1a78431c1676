// Actions that check something. The few that only start a command are run as that command.
import { posix } from 'node:path';
import { quote } from '../shell/calls';

type Inputs = Record<string, string>;

/** Unless told otherwise, the action hands its findings to GitHub's code scanning, and passes. */
function zizmorCommand(inputs: Inputs): string | undefined {
  if (inputs['advanced-security'] !== 'false') return undefined;
  const options = ['persona', 'min-severity', 'min-confidence', 'config'].filter((name) => inputs[name]);
  return [
    'zizmor --offline',
    ...options.map((name) => `--${name} ${quote(inputs[name] ?? '')}`),
    inputs.inputs ?? '.',
  ].join(' ');
}

const COMMANDS: Record<string, (inputs: Inputs) => string | undefined> = {
  'pre-commit/action': ({ extra_args = '--all-files' }) => `pre-commit run ${extra_args}`,
  'j178/prek-action': (inputs) => `prek run ${inputs['extra-args'] ?? inputs.extra_args ?? '--all-files'}`,
  'securego/gosec': ({ args = './...' }) => `gosec ${args}`,
  'zizmorcore/zizmor-action': zizmorCommand,
  'golangci/golangci-lint-action': ({ args = '' }) => `golangci-lint run ${args}`,
  'dominikh/staticcheck-action': () => 'staticcheck ./...',
  'astral-sh/ruff-action': ({ args = 'check', src = '.' }) => `ruff ${args} ${src}`,
  'chartboost/ruff-action': ({ args = 'check', src = '.' }) => `ruff ${args} ${src}`,
  'psf/black': ({ options = '--check', src = '.' }) => `black ${options} ${src}`,
  'actions-rs/cargo': ({ command = '', args = '' }) => `cargo ${command} ${args}`,
  'actions-rs/clippy-check': ({ args = '' }) => `cargo clippy ${args}`,
  'actions-rust-lang/rustfmt': () => 'cargo fmt --all --check',
  'gradle/gradle-build-action': ({ arguments: tasks }) => (tasks ? `./gradlew ${tasks}` : ''),
};

const RUST_TOOLCHAIN = /^(dtolnay\/rust-toolchain|actions-rs\/toolchain|actions-rust-lang\/setup-rust-toolchain)$/;

const CHECKS = [
  /lint|check(?!out)|(?<![a-z])test|scan|audit|analy[sz]e|spell|fmt|format|quality|validat|\bci\b/,
  /typos|semgrep|snyk|trivy|sonar|zizmor|deny|mypy|pyright|clippy|run_fuzzers|dependency-review|gitleaks/,
  /lychee|cypress/,
];
const NO_CHECKS =
  /setup|install|upload|cache|matcher|report|publish|release|deploy|annotat|results|summary|comment|autofix/i;

/** `owner/name`, without the host that Gitea and Forgejo allow, or the version. */
export function actionName(uses: string): string {
  return uses.replace(/^https?:\/\/[^/]+\/|@.*/g, '').toLowerCase();
}

export function commandOfAction(uses: string, inputs: Inputs): string | undefined {
  const name = actionName(uses);
  if (RUST_TOOLCHAIN.test(name)) {
    // dtolnay's action also takes the toolchain as its version, where `clippy` and `miri` stand for nightly.
    const version = uses.replace(/.*@/, '').replace(/^(clippy|miri)$/, 'nightly');
    return `rustup default ${inputs.toolchain ?? version}`;
  }
  return Object.hasOwn(COMMANDS, name) ? COMMANDS[name]?.(inputs) : undefined;
}

/** How to name an action or a shared workflow that checks something. Null for any other. */
export function checkLabel(name: string): string | null {
  if (name === 'github/codeql-action/analyze') return 'CodeQL';
  const own = /\.ya?ml$/.test(name) ? posix.basename(name) : name;
  return CHECKS.some((pattern) => pattern.test(own)) && !NO_CHECKS.test(own) ? name : null;
}
