import { quote } from '../shell/calls';
import { goalsIn, otherGoalsIn } from '../shell/jvm-goals';
import type { ScriptReader } from './types';

/** With no goal, Maven runs those that pom.xml names. */
export const readDefaultGoal: ScriptReader = async ([program = '', ...args], folder) => {
  if (!/^mvnw?$/.test(program) || args.some((arg) => !arg.startsWith('-') || /^(-v|--version)$/.test(arg))) return null;
  const goals = /<defaultGoal>\s*(\w[^<]*)</
    .exec(await folder.text('pom.xml'))?.[1]
    ?.trim()
    .split(/\s+/);
  if (!goals) return null;
  const text = [program === 'mvnw' ? './mvnw' : program, ...args, ...goals].map(quote).join(' ');
  return { name: null, bodies: [{ folder, text }] };
};

const TEST_PHASE = /^(test|package|verify|install)$/;
const CHECK_GOAL = /(:(check|cpd-check|javadoc)|(?<=^javadoc):jar)(@.*)?$/;

/** Some plugins read classes, and pass if there are none. Javadoc's jar needs those of the other modules. */
const afterBuild = (goals: readonly string[]): string[] => [
  ...(goals.includes('javadoc:jar') ? ['package', '-DskipTests'] : ['test-compile']),
  ...goals,
];

/**
 * A call that tests and then has plugins check stands for the tests, and a call for each plugin. As part of the test
 * command, a linter that fails at the base would stop the run, and hide the linters after it.
 */
export const readCheckGoals: ScriptReader = ([program = '', ...args], folder) => {
  const goals = goalsIn(args);
  const checks = goals.filter((goal) => CHECK_GOAL.test(goal));
  const line = [program, ...args].join(' ');
  const isPlain = /^mvnw?$/.test(program) && !/[$`]/.test(line) && otherGoalsIn(line) === null;
  const runsTests = goals.some((goal) => TEST_PHASE.test(goal)) && !/-D ?(skipTests|maven\.test\.skip)/.test(line);
  if (!isPlain || !runsTests || checks.length === 0) return Promise.resolve(null);

  const pluginOf = (goal: string): string => goal.replace(CHECK_GOAL, '');
  const options = args.filter((arg) => !goals.includes(arg));
  const byPlugin = [...new Set(checks.map(pluginOf))].map((name) => checks.filter((goal) => pluginOf(goal) === name));
  const calls = [
    args.filter((arg) => !checks.includes(arg)),
    ...byPlugin.map((own) => [...options, ...afterBuild(own)]),
  ];
  const lines = calls.map((words) => [program === 'mvnw' ? './mvnw' : program, ...words].map(quote).join(' '));
  return Promise.resolve({ name: null, bodies: [{ folder, text: lines.join('\n') }] });
};
