// Which of the files that were put back may be why an old test fails. A reason for any of them accounts for it.
import { posix } from 'node:path';
import type { JobEnvironment } from '@slipway/agent-jobs';
import type { TestResult } from '@slipway/ledger';
import { parse, testsIn } from '@slipway/syntax';
import { logOf } from '../failure-output';
import type { TestRun } from '../run-commands';

const MAX_FILES = 50;

export interface EditedFile {
  /** Its name now, and at the base. */
  path: string;
  oldPath: string;
  /** The names of the tests that it held at the base. A fixture or a helper has none. */
  tests: ReadonlySet<string>;
}

const namesOf = (files: readonly EditedFile[]): string[] => files.flatMap(({ path, oldPath }) => [path, oldPath]);
const isNamedIn = (text: string, { oldPath }: EditedFile): boolean => text.includes(posix.basename(oldPath));
const stemOf = (path: string): string => posix.basename(path).replace(/\.\w+$/, '');

export class FailureCauses {
  /** One of the two lists has a file. */
  constructor(
    private readonly edited: readonly EditedFile[],
    private readonly definitions: readonly string[],
  ) {}

  static async of(
    { job, mirror }: JobEnvironment,
    paths: readonly string[],
    definitions: string[],
  ): Promise<FailureCauses> {
    const edited: EditedFile[] = [];
    for (const { path, old_path } of await mirror.changedFiles(job.base, job.at.sha)) {
      if (!paths.includes(path)) continue;
      const oldPath = old_path ?? path;
      const source = await parse(oldPath, (await mirror.read(job.base, oldPath)) ?? '');
      edited.push({ path, oldPath, tests: new Set(source ? testsIn(source).map(({ name }) => name) : []) });
    }
    return new FailureCauses(edited, definitions);
  }

  isEvident(test: TestResult): boolean {
    return this.ownFiles(test).length > 0;
  }

  /** The likeliest first. The tests of another file are no cause, unless there is nothing else. */
  ofTest(test: TestResult): string[] {
    const own = this.ownFiles(test);
    const named = this.edited.filter((file) => isNamedIn(test.failure ?? '', file));
    const support = this.edited.filter(({ tests }) => tests.size === 0);
    const likely = [...namesOf([...own, ...named, ...support]), ...this.definitions];
    return [...new Set(likely.length > 0 ? likely : namesOf(this.edited))].slice(0, MAX_FILES);
  }

  ofCommand({ process }: TestRun): string[] {
    const log = logOf(process);
    const named = this.edited.filter((file) => isNamedIn(log, file));
    return [...new Set([...namesOf([...named, ...this.edited]), ...this.definitions])].slice(0, MAX_FILES);
  }

  /** The file that holds the test, and then its snapshot. Go, Cargo and Maven name no file. */
  private ownFiles({ file, name }: TestResult): EditedFile[] {
    if (file === undefined)
      return this.edited.filter(({ tests }) => tests.has(name) || tests.has(name.split(/[/([]/)[0] ?? ''));
    const isSnapshot = ({ oldPath }: EditedFile): boolean =>
      /\.(snap|snapshot|ambr)$/.test(oldPath) && [posix.basename(file), stemOf(file)].includes(stemOf(oldPath));
    return [...this.edited.filter(({ oldPath }) => oldPath === file), ...this.edited.filter(isSnapshot)];
  }
}
