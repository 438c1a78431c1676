// What a run takes from a task folder, and what it has for one.
import { type Assignment, type ContractView, type FolderReading } from '@slipway/contracts';
import type { Draft } from '../draft';
import { fact } from '../move';
import type { Run, UnderContract } from '../run';
import { checksRequiredOf } from '../view';
import { isBetweenPhases } from './phases';
import { withoutWork } from './rules';
import { isFrom } from './states';

/** The run has moved on since the folder was written, so the folder is to be brought up to date, and not obeyed. */
export function isAheadOf({ id, contract }: Run, { written }: FolderReading): boolean {
  return written?.run === id && written.moves < (contract?.moves.length ?? 0);
}

export function readFolder(draft: Draft, folder: FolderReading, assignment: Assignment): void {
  const { run } = draft;
  if (folder.edited || folder.written?.run !== run.id || folder.state !== run.contract?.state) {
    draft.record(fact('folder.read', { ...folder, assignment }));
    if (isFrom(folder.state, 'EXECUTED') && folder.work === null && run.checkpoints.length === 0) {
      draft.record(fact('folder.opened', { all: folder.all }));
      return draft.record(...withoutWork(draft.run, null));
    }
  }
  draft.record(fact('folder.opened', { all: folder.all }));
}

export function contractView(run: Run, contract: UnderContract): ContractView {
  const { state, moves, plans_made, papers, plan_review, verifies, drawn } = contract;
  const { verification, change } = run.evidence;
  const head = run.checkpoints.at(-1);
  return {
    ...{ state, moves, plans_made, papers, plan_review, verifies },
    contract: drawn,
    between_phases: run.state === 'paused' && isBetweenPhases(contract),
    checks: checksRequiredOf(run).map(({ name, command }) => ({
      name,
      command,
      result:
        command === null
          ? 'pending'
          : (verification?.commands.find((one) => one.command === command)?.result ?? 'not-run'),
    })),
    work: head ? { commit: head.commit, base: head.base, patch_id: change?.patch_id ?? null } : null,
  };
}
