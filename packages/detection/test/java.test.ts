// What is taken from a CI that calls Maven or Gradle.
import { detectIn, workflow } from './repo';

const MAVEN = { 'pom.xml': '' };
const BOTH = { ...MAVEN, 'build.gradle': '', gradlew: '' };
const PART = 'mvn -B test -pl core -P slim';
const matrix = (values) => ({ strategy: { matrix: { value: values } } });

test.each([
  [
    'a default goal that also compares the API',
    { 'pom.xml': '<defaultGoal>verify japicmp:cmp pmd:check</defaultGoal>', ...workflow(['mvn']) },
    ['mvn -B verify japicmp:cmp', 'mvn test-compile pmd:check'],
    [],
  ],
  [
    'each plugin that checks apart from the tests',
    workflow(['mvn -B -P ci clean verify pmd:check javadoc:javadoc pmd:cpd-check']),
    [
      'mvn -B -P ci clean verify',
      'mvn -B -P ci test-compile pmd:check pmd:cpd-check',
      'mvn -B -P ci test-compile javadoc:javadoc',
    ],
    [],
  ],
  [
    'a call that skips the tests as it is',
    workflow(['mvn package -DskipTests pmd:check']),
    ['mvn -B test', 'mvn package -DskipTests pmd:check'],
    [],
  ],
  ['no part of a call that may fail', workflow(['mvn verify pmd:check || true']), ['mvn -B test'], []],
  ['no part of a call that ships', workflow(['mvn verify pmd:check deploy']), ['mvn -B test'], []],
  [
    'the tests with Javadoc',
    workflow(['mvn verify javadoc:jar']),
    ['mvn -B verify', 'mvn package -DskipTests javadoc:jar'],
    [],
  ],
  [
    'the tests with a jar of the sources',
    workflow(['mvn verify source:jar javadoc:jar']),
    ['mvn -B verify source:jar', 'mvn package -DskipTests javadoc:jar'],
    [],
  ],
  [
    'a check with the id of an execution',
    workflow(['mvn test', 'mvn compile enforcer:check@old-api']),
    ['mvn -B test', 'mvn compile enforcer:check@old-api'],
    [],
  ],
  ['Maven, beside Gradle’s files', { ...BOTH, ...workflow(['mvn verify']) }, ['mvn -B verify'], []],
  [
    'Gradle, where CI calls both',
    { ...BOTH, ...workflow(['mvn verify', './gradlew check']) },
    ['./gradlew check'],
    ['`mvn verify` (a further test suite)'],
  ],
  ['no package that skips the tests', workflow(['mvn package -D maven.test.skip=true']), ['mvn -B test'], []],
  [
    'one language level of several',
    workflow(['mvn test -D maven.compiler.release=11', 'mvn test -D maven.compiler.release=21']),
    ['mvn -B test'],
    [],
  ],
  [
    'one JDK’s options of several',
    workflow(['mvn verify pmd:check ${{ matrix.value }}'], matrix(["-Dold=true -pl '!new'", ''])),
    ['mvn -B verify', 'mvn test-compile pmd:check'],
    [],
  ],
  [
    'one module of a matrix, and names the other',
    workflow(['mvn test -pl ${{ matrix.value }}'], matrix(['core', 'web'])),
    ['mvn -B test -pl core'],
    ['`mvn test -pl web` (a further test suite)'],
  ],
  [
    'one goal of a matrix, and names the other',
    workflow(['mvn ${{ matrix.value }}'], matrix(['test', 'verify -Dslow'])),
    ['mvn -B test'],
    ['`mvn verify -Dslow` (a further test suite)'],
  ],
  [
    'all modules as the tests, and one with a profile as a check',
    workflow([PART, 'mvn verify']),
    ['mvn -B verify', PART],
    [],
  ],
  [
    'no tests that need GraalVM',
    workflow([{ uses: 'graalvm/setup-graalvm@v1' }, PART]),
    ['mvn -B test'],
    [`\`${PART}\` (it needs GraalVM)`],
  ],
  [
    'no unknown goal, and names it',
    workflow(['mvn verify flyway:migrate']),
    ['mvn -B test'],
    ['`mvn verify flyway:migrate` (it is not a plain test, lint, format or type check)'],
  ],
  ['no profile that ships', workflow(['mvn verify --activate-profiles release']), ['mvn -B test'], []],
])('takes %s', async (_name, files, lines, notRun) => {
  const { commands, ciNotRun } = await detectIn({ ...MAVEN, ...files });
  expect([[commands.verify, ...Object.values(commands.checks)], ciNotRun]).toEqual([lines, notRun]);
});

test('a further linter is named for its plugin', async () => {
  const { commands } = await detectIn({ ...MAVEN, ...workflow(['mvn verify pmd:check spotbugs:check']) });
  expect(Object.keys(commands.checks)).toEqual(['lint', 'spotbugs']);
});
