// An action is one call of a program, found at the end of a chain of scripts. Two commands are compared by theirs.
import { withJoinedProperties } from './shell/jvm-goals';
import { programOf } from './shell/launchers';
import { classify, isCheckKind, type Kind, type Language } from './shell/programs';

export interface Action {
  kind: Kind;
  language?: Language | undefined;
  /** The folder that it runs in. */
  dir: string;
  program: string;
  args: readonly string[];
  /** The program is not known, and the kind is only what the name of its script says. */
  byName?: boolean;
  /** The id of the pre-commit hook that runs it. */
  hook?: string;
}

/** Options that only say how to report. Some need a plug-in that only CI installs, and some write files. */
export const REPORTING_OPTIONS = new RegExp(
  ' (--?(cov-report|cov-config|junit-?xml|coverprofile|covermode|coverpkg|basetemp|durations|tb|numprocesses|n|' +
    'reporters?|test-reporter|output-format|outputFile)[= ]\\S+|--cov(=\\S+| (?!-)\\S+)?|--cov-\\S+|--coverage\\S*|' +
    '--colou?r(=\\S+| always)?|--verbose|--capture=no|-v+|-q|--quiet|--show-diff-on-failure)(?= |$)',
  'g',
);

/** Words that make no other check of a call. */
const SAME_CHECK = new RegExp(
  ' (--|run|discover|clean|--(check|list-different|diff|noEmit|run|ci|cache|workspace|all|locked|frozen|all-files|' +
    'batch-mode|no-daemon|no-transfer-progress|errors|show-version|stacktrace|info|' +
    'continue|no-fail-fast|nocapture|runInBand|file pom.xml)|' +
    '-Dmaven\\.compiler\\.(source|target|release)=\\S+|' +
    '-(B|X|V|e|ntp|cover|count.1|ra)|(-p|--project) (\\./)?(tsconfig\\.json|\\.)|\\./?|\\./\\.\\.\\.)(?= |$)',
  'g',
);

const WITH_SUBCOMMANDS = ['go', 'cargo', 'ruff', 'biome'];

function plainArguments(program: string, args: string[]): string[] {
  if (/^mvnw?$/.test(program)) return withJoinedProperties(args);
  // The same command on another channel of Rust is the same check.
  return program === 'cargo' && /^\+(stable|nightly)/.test(args[0] ?? '') ? args.slice(1) : args;
}

export function actionOf(words: readonly string[], dir: string): Action {
  const [first = '', ...written] = words;
  const program = programOf(first);
  const args = plainArguments(program, written);
  return { ...classify([program, ...args].join(' ')), dir, program: program.replace(/^(mvn|gradle)w$/, '$1'), args };
}

/** A hook is not counted, since pre-commit is one check, whatever it runs. */
export const isCheck = ({ kind, hook }: Action): boolean => isCheckKind(kind) && hook === undefined;

/** The program, with its subcommand if it has several checks. */
export function toolOf({ program, args }: Action): string {
  if (program === 'richgo' || program === 'gotestsum' || args[0] === 'nextest')
    return program === 'cargo' ? 'cargo test' : 'go test';
  if (program === 'prek') return 'pre-commit';
  return WITH_SUBCOMMANDS.includes(program) ? `${program} ${args[0]}` : program;
}

export const isGoFormatter = ({ language, kind }: Action): boolean => language === 'go' && kind === 'format';

function scopeOf(action: Action): { options: string[]; operands: string[] } {
  if (isGoFormatter(action)) return { options: action.args.filter((arg) => arg === '-s'), operands: [] };
  const args = action.args.slice(WITH_SUBCOMMANDS.includes(action.program) ? 1 : 0);
  const words = ` ${args.join(' ')}`.replace(REPORTING_OPTIONS, '').replace(SAME_CHECK, '').split(' ').filter(Boolean);
  const isOption = (word: string): boolean => word.startsWith('-');
  const operands = words.filter((word) => !isOption(word)).map((word) => word.replace(/^\.\/|\/$/g, ''));
  return { options: words.filter(isOption), operands };
}

/** The goals of Maven and Gradle that a later goal includes. */
const INCLUDED_GOALS: Record<string, RegExp> = {
  package: /^(compile|test)$/,
  verify: /^(compile|test|package|install)$/,
  install: /^(compile|test|package|verify)$/,
  check: /^(test|\w+Check|(checkstyle|pmd|spotbugs)\w+)$/,
  build: /^(test|check|assemble|\w+Check|(checkstyle|pmd|spotbugs)\w+)$/,
};

/** Options with which a check finds all that it finds without them. */
const STRICTER = /^(-race|-s|-shuffle.*|--all-targets|--strict|--typecheck|--max-warnings.*|-D.*)$/;

/** Whether running `action` makes it pointless to run `other`. */
export function covers(action: Action, other: Action): boolean {
  if (toolOf(action) !== toolOf(other) || action.dir !== other.dir) return false;
  const [own, wanted] = [scopeOf(action), scopeOf(other)];
  const sameOptions =
    wanted.options.every((option) => own.options.includes(option)) &&
    own.options.every((option) => wanted.options.includes(option) || STRICTER.test(option));
  if (!sameOptions) return false;
  // With no path, a known tool takes the whole project.
  if (own.operands.length === 0) return !action.byName || wanted.operands.length === 0;
  const includes = (operand: string, part: string): boolean =>
    `${part}/`.startsWith(`${operand}/`) ||
    (action.language === 'java' && INCLUDED_GOALS[operand]?.test(part) === true);
  return (
    wanted.operands.length > 0 &&
    wanted.operands.every((part) => own.operands.some((operand) => includes(operand, part)))
  );
}

export function isCovered(action: Action, by: readonly Action[]): boolean {
  return by.some((one) => one.hook === undefined && isCheck(one) === isCheck(action) && covers(one, action));
}

const OBSTACLES: Partial<Record<Kind, string>> = {
  publishes: 'it publishes',
  watches: 'it never ends',
  rewrites: 'it rewrites files',
  reaches_out: 'it needs a container or the network',
  other_check: 'it is not a plain test, lint, format or type check',
  unknown: 'Slipway does not know all that it calls',
};

/** Why a command with these actions cannot be taken as a check, if it cannot. */
export function obstacleIn(actions: readonly Action[]): string | undefined {
  return Object.entries(OBSTACLES).find(([kind]) => actions.some((action) => action.kind === kind))?.[1];
}
