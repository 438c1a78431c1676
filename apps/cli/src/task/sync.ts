// Keeps a task folder in step with its run.
import {
  BadInput,
  type ContractView,
  type FolderMove,
  messageOf,
  type RunDetail,
  type Submission,
} from '@slipway/contracts';
import {
  type Folder,
  type FolderFile,
  readState,
  type StateFile,
  stateAfterSubmit,
  updateFolder,
} from '@slipway/task-folders';
import type { Client } from '../client/client';
import { Watch } from '../follow/watch';
import { tell } from '../output';
import { applyUpdate, loadFolder } from './disk';

export class FolderSync {
  /** The moves that this command has written. */
  readonly moves: FolderMove[] = [];
  /** Edited files that the run has not received yet. */
  unsubmitted: FolderFile[] = [];

  private constructor(
    private readonly name: string,
    private last: StateFile,
  ) {}

  /**
   * Starts from the folder as it was submitted. If the run was working, or was ahead of the folder, the request only
   * joined it, and so the run has not received the folder's edits.
   */
  static async after(client: Client, { id, sequence }: Submission, submitted: Folder): Promise<FolderSync> {
    const before: string[] = [];
    const since: string[] = [];
    await new Watch(client, id, {
      event: (event) => (Number(event.sequence) > sequence ? since : before).push(event.type),
    }).showOwnEvents();
    if (!since.includes('slipway.folder.read')) return new FolderSync(submitted.name, readState(submitted));

    // The run has taken its state from the folder, so its earlier moves and plans must not be written back.
    const earlier = (name: string): number => before.filter((type) => type === `slipway.${name}`).length;
    const state = stateAfterSubmit(submitted);
    const record = { ...state.record, run: id, moves: earlier('folder.moved'), plans: earlier('plan.created') };
    return new FolderSync(submitted.name, { ...state, record });
  }

  async write(run: RunDetail): Promise<ContractView> {
    const { contract } = run;
    try {
      if (!contract) throw new Error('its run has no contract');
      const folder = await loadFolder(this.name);
      const update = updateFolder(folder, this.newest(folder), { ...run, contract });
      for (const copy of await applyUpdate(folder, update))
        tell(`Your version of a rewritten file is kept as ${copy}`, 'warning');
      this.last = update.state;
      this.unsubmitted = update.unsubmitted;
      this.moves.push(...update.moves);
      return contract;
    } catch (cause) {
      // Never BadInput, whose exit status would say that there is no run.
      const remedy = `Run ${run.id} is kept: mend that, and give the command again.`;
      throw new Error(`${this.name} cannot be written: ${messageOf(cause).replace(/\.$/, '')}. ${remedy}`, { cause });
    }
  }

  /** Another command that follows the same run may have written the folder meanwhile, and that is no person's edit. */
  private newest(folder: Folder): StateFile {
    try {
      const found = readState(folder);
      const { run, moves = 0 } = found.record;
      return run === this.last.record.run && moves > (this.last.record.moves ?? 0) ? found : this.last;
    } catch (error) {
      if (error instanceof BadInput) return this.last;
      throw error;
    }
  }
}
