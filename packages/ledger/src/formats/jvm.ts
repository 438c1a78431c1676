// Maven and Gradle write JUnit files. Their output is read only for what fails before a test can.
import { type Entry, MAX_FAILURE_LENGTH, WHOLE_SUITE } from '../ledger';

export const JVM_REPORTS = ['**/{surefire,failsafe}-reports/TEST-*.xml', '**/test-results/*/TEST-*.xml'];

const MAVEN_GOAL = /^\[ERROR\] Failed to execute goal (?:\S+:(\S+) \(\S+\) )?on project ([^\s:]+):(.*)/;
const GRADLE_TASK = /^Execution failed for task '([^']+)'/;
/** With these, the reports say what failed. */
const TESTS_FAILED = /There (are|were) (test failures|failing tests)/;
export const JVM_CRASHED = /forked VM terminated|error in the forked process/;

export class JvmReader {
  private readonly failures: Entry[] = [];
  /** Gradle prints a compiler's errors before it says which task failed. */
  private errors = '';
  private skippedModules = false;

  add(line: string): void {
    const [, goal = '', project, rest = ''] = MAVEN_GOAL.exec(line) ?? [];
    const task = GRADLE_TASK.exec(line)?.[1];
    const last = this.failures.at(-1);
    if (project !== undefined) this.fail([project, goal], rest);
    else if (task !== undefined) this.fail([task], this.errors);
    else if (/^\[INFO\] .* SKIPPED$/.test(line)) this.skippedModules = true;
    else if (last && /^(\[ERROR\] |> )/.test(line)) last.failure = appended(last.failure ?? '', line);
    else if (/: error: |^e: /.test(line)) this.errors = appended(this.errors, line);
  }

  end(): Entry[] {
    return this.failures.filter(({ failure }) => !TESTS_FAILED.test(failure ?? '') || JVM_CRASHED.test(failure ?? ''));
  }

  /** Whether Maven left modules out after a failure. Gradle does not say. */
  get stopped(): boolean {
    return this.skippedModules;
  }

  private fail(suites: string[], failure: string): void {
    this.failures.push({ suites, name: WHOLE_SUITE, outcome: 'failed', failure, stops: true });
  }
}

const appended = (text: string, line: string): string => (text.length > MAX_FAILURE_LENGTH ? text : `${text}\n${line}`);
