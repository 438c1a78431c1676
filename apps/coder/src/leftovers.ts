import { posix } from 'node:path';
import { isLockFile } from '@slipway/gates';
import type { Workbench } from '@slipway/agent-jobs';

/** Files that the repository's own commands leave behind. They are not the agent's work, and not its fault. */
export class Leftovers {
  private readonly shapes = new Set<string>();
  private readonly rehearsed = new Set<string>();

  constructor(private readonly bench: Workbench) {}

  add(paths: readonly string[]): void {
    // A lock file that the commands rewrite is out of date, and belongs in the commit.
    for (const path of paths) if (!isLockFile(path)) this.shapes.add(shapeOf(path));
  }

  has(path: string): boolean {
    return this.shapes.has(shapeOf(path));
  }

  /**
   * An agent runs the tests itself, so what they write cannot be told from what it wrote. This runs them once more,
   * on `tree` in a clean checkout, to see what they leave there.
   */
  async rehearse(tree: string): Promise<void> {
    // Once for each tree: tests that broke off on an earlier one may not have written all that they write.
    if (this.rehearsed.has(tree)) return;
    this.rehearsed.add(tree);
    const { checks, verify } = this.bench.job.commands;
    const where = 'to see what it leaves behind';
    await this.bench.asideWith(tree, async (trial) => {
      if (!(await trial.setUp(where))) return;
      for (const command of [...Object.values(checks), ...(verify === null ? [] : [verify])])
        await trial.run(command, where);
      this.add(await trial.mirror.changedPaths(tree, await trial.workspace.snapshot()));
    });
  }
}

/** Reports and logs often have a time, a process id or a hash in their name. */
function shapeOf(path: string): string {
  return posix
    .normalize(path)
    .replace(/[0-9a-f]{8,}|\d{2,}/gi, '\0')
    .replace(/\0([-_.:T]?(\0|\d))+/g, '\0');
}
