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

export class FolderMirror {
  /** The moves that this command has written. */
  readonly moves: FolderMove[] = [];
  /** Edits that the run has not had yet. */
  untaken: FolderFile[] = [];

  private constructor(
    private readonly name: string,
    private last: StateFile,
  ) {}

  /** A run that was at work, or ahead of the folder, was only joined, so a person's edits are still to be handed in. */
  static async after(client: Client, { id, sequence }: Submission, submitted: Folder): Promise<FolderMirror> {
    const before: string[] = [];
    const since: string[] = [];
    await new Watch(client, id, {
      event: (event) => (Number(event.sequence) > sequence ? since : before).push(event.type),
    }).showOwnEvents();
    if (!since.includes('slipway.folder.read')) return new FolderMirror(submitted.name, readState(submitted));

    // The folder has had the last word, so nothing that the run did earlier is news to it.
    const earlier = (name: string): number => before.filter((type) => type === `slipway.${name}`).length;
    const state = stateAfterSubmit(submitted);
    const record = { ...state.record, run: id, moves: earlier('folder.moved'), plans: earlier('plan.created') };
    return new FolderMirror(submitted.name, { ...state, record });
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
      this.untaken = update.unsubmitted;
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
