// One call of Maven or Gradle can name many goals, and any plugin can add one that publishes. So each has to be known.

/** Options whose value is the next word, and no goal. */
const TAKES_VALUE =
  /^(-[fspxbcTPD]|-pl|-rf|-gs|--(file|settings|projects|threads|tests|exclude-task|activate-profiles))$/;

const LIFECYCLE =
  /^(clean|validate|compile|test-compile|test|package|integration-test|verify|install|build|assemble|check)$/;
const MAVEN_CHECK =
  /^([\w.-]+:)+(check|checkstyle|cpd-check|validate|verify|enforce|test|integration-test|report|javadoc)$/;
/** Checks and builds whose own names would say too little without their plugin's. */
const MAVEN_PLUGIN_GOAL = /^(japicmp:cmp|javadoc:(jar|aggregate|test-javadoc)|source:jar(-no-fork)?)$/;
const GRADLE_CHECK =
  /^(\w+(Check|Test|Classes)|(checkstyle|pmd|spotbugs|detekt|lint|compile|jacoco|test)\w*|classes|jar|javadoc)$/;
const OTHER_WORK = /publish|deploy|release|upload|push|sign|prod/i;

/** Maven reads `-D name=value` as `-Dname=value`. */
export function withJoinedProperties(args: readonly string[]): string[] {
  return args.flatMap((arg, index) => (arg === '-D' ? [] : args[index - 1] === '-D' ? `-D${arg}` : arg));
}

export function goalsIn(args: readonly string[]): string[] {
  return args.filter((arg, index) => !arg.startsWith('-') && !TAKES_VALUE.test(args[index - 1] ?? ''));
}

/** What `line` asks of Maven or Gradle beyond builds and checks: a goal or a profile that ships, or an unknown goal. */
export function otherGoalsIn(line: string): 'ships' | 'unknown' | null {
  const [program = '', ...words] = line.split(' ');
  if (!/^(mvnw?|gradlew?)$/.test(program)) return null;
  const isMaven = program.startsWith('mvn');
  const profiles = isMaven
    ? words.filter(
        (word, index) =>
          /^(-P|--activate-profiles)$/.test(words[index - 1] ?? '') || /^(-P.|--activate-profiles=)/.test(word),
      )
    : [];
  const isKnown = (goal: string): boolean => {
    // Before a Gradle task stands the path of its project. After a Maven goal may stand the id of an execution.
    const name = goal.replace(isMaven ? /@.*/ : /^.*:/, '');
    const checks = isMaven ? [MAVEN_CHECK, MAVEN_PLUGIN_GOAL] : [GRADLE_CHECK];
    return LIFECYCLE.test(name) || (checks.some((check) => check.test(name)) && !OTHER_WORK.test(name));
  };
  const unknown = goalsIn(words).filter((goal) => !isKnown(goal));
  if ([...unknown, ...profiles].some((name) => OTHER_WORK.test(name))) return 'ships';
  return unknown.length > 0 ? 'unknown' : null;
}
