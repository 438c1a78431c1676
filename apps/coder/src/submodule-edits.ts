import { posix } from 'node:path';
import { type Check, clip } from '@slipway/contracts';
import type { Workspace } from '@slipway/git';

const WHY = 'a submodule is another repository, and Slipway commits nothing there';

/** What an agent or a command changes inside submodules. None of it can be delivered, so all of it is reported. */
export class SubmoduleEdits {
  private readonly edited = new Set<string>();

  private constructor(
    private readonly workspace: Workspace,
    private readonly before: ReadonlyMap<string, string>,
  ) {}

  /** Starts from the present state, so that what set-up has built does not count as an edit. */
  static async fromNow(workspace: Workspace): Promise<SubmoduleEdits> {
    return new SubmoduleEdits(workspace, await workspace.submoduleChanges());
  }

  /**
   * Adds the present edits to the list. One that is reverted later stays listed, since the work may have depended on
   * it.
   */
  async record(): Promise<void> {
    for (const [path, id] of await this.workspace.submoduleChanges())
      if (this.before.get(path) !== id) this.edited.add(path);
  }

  /** Gives the true reason why a claim of such a file fails. */
  explain(check: Check): Check {
    if (check.ok || !this.edited.has(posix.normalize(check.item))) return check;
    const remedy = 'Take it off the list and do the task without it, or say in your report that the task needs it';
    return { ...check, note: `The edit of ${check.item} cannot be delivered: ${WHY}. ${remedy}.` };
  }

  risks(): string[] {
    if (this.edited.size === 0) return [];
    return [clip(`Edits were left out, because ${WHY}: ${[...this.edited].sort().join(', ')}.`, 500)];
  }
}
