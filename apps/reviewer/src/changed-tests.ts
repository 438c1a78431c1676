// Which of a ledger's tests the change itself added, edited or removed.
import type { JobEnvironment } from '@slipway/agent-jobs';
import { isTestPath, mayHoldTests, testEditsOf, type TestFileEdit } from '@slipway/gates';
import { type TestResult, WHOLE_SUITE } from '@slipway/ledger';
import { languageOf } from '@slipway/syntax';

export class ChangedTests {
  constructor(private readonly files: readonly TestFileEdit[]) {}

  static async of({ job, mirror }: JobEnvironment): Promise<ChangedTests> {
    const files: TestFileEdit[] = [];
    for (const path of (await mirror.changedPaths(job.base, job.at.sha)).filter(mayHoldTests)) {
      const [before, after] = languageOf(path)
        ? [await mirror.read(job.base, path), await mirror.read(job.at.sha, path)]
        : [null, null];
      files.push(await testEditsOf({ path, before, after }));
    }
    return new ChangedTests(files);
  }

  get any(): boolean {
    return this.files.some(({ path, edited }) => isTestPath(path) || edited.length > 0);
  }

  wasEdited(test: TestResult): boolean {
    return this.touches(test, 'edited');
  }

  /** For when the base gave no ledger. A test whose name is computed is not found. */
  wasAdded({ name, file }: TestResult): boolean {
    const files = this.files.filter(({ path }) => file === undefined || path === file);
    return files.some(({ added }) => added.some((written) => isCaseOf(name, written)));
  }

  wasRemoved(test: TestResult): boolean {
    return this.touches(test, 'removed');
  }

  /** Whether `test` stands for a whole file or package, in which the change may have tests of its own. */
  mayHideOwnTests({ name, file }: TestResult): boolean {
    return name === WHOLE_SUITE && (file === undefined ? this.any : this.files.some(({ path }) => path === file));
  }

  private touches(test: TestResult, how: 'edited' | 'removed'): boolean {
    const names = (written: readonly string[]): boolean => written.some((name) => isCaseOf(test.name, name));
    if (test.file === undefined) return this.files.some((file) => names(file[how]));
    // A test with a computed name cannot be found in its file, so any edit to that file may be an edit to the test.
    return this.files.some((file) => file.path === test.file && (names(file[how]) || !names(file.untouched)));
  }
}

/** Runners add a case's parameters to the name that is written: `test_sum[1-2]`, `TestSum/zero`, `sums(int)[1]`. */
function isCaseOf(reported: string, written: string): boolean {
  return reported.startsWith(written) && /^($|[[/(])/.test(reported.slice(written.length));
}
