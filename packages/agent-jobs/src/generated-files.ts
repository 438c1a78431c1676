import { posix } from 'node:path';
import { isLockFile } from '@slipway/gates';
import type { JobEnvironment } from './job-environment';

/**
 * Files that the repository's own commands generate. They are not the agent's work, and the agent need not claim them.
 */
export class GeneratedFiles {
  private readonly patterns = new Set<string>();
  private readonly triedTrees = new Set<string>();

  /** A lock file that the commands rewrite is out of date, and belongs in the commit, if the job makes one. */
  constructor(
    private readonly environment: JobEnvironment,
    private readonly options = { withLockFiles: false },
  ) {}

  add(paths: readonly string[]): void {
    for (const path of paths) if (this.options.withLockFiles || !isLockFile(path)) this.patterns.add(patternOf(path));
  }

  has(path: string): boolean {
    return this.patterns.has(patternOf(path));
  }

  /**
   * An agent runs the tests itself, so what they write cannot be told from what it wrote. This runs them once more,
   * on `tree` in a clean checkout, to see what they leave there.
   */
  async discover(tree: string): Promise<void> {
    // Once for each tree: tests that broke off on an earlier one may not have written all that they write.
    if (this.triedTrees.has(tree)) return;
    this.triedTrees.add(tree);
    const { checks, verify } = this.environment.job.commands;
    const where = 'to see what it leaves behind';
    await this.environment.atTree(tree, async (trial) => {
      if (!(await trial.setUp(where))) return;
      for (const command of [...Object.values(checks), ...(verify === null ? [] : [verify])])
        await trial.run(command, where);
      this.add(await trial.mirror.changedPaths(tree, await trial.workspace.snapshot()));
    });
  }
}

/** Reports and logs often have a time, a process id or a hash in their name. */
function patternOf(path: string): string {
  return posix
    .normalize(path)
    .replace(/[0-9a-f]{8,}|\d{2,}/gi, '\0')
    .replace(/\0([-_.:T]?(\0|\d))+/g, '\0');
}
