// How a change takes the commands of people.
import { isUnresolved, isWorking, type Assignment, type FolderReading, type Refusal } from '@slipway/contracts';
import { refuse, refuseInThisState, type CommandHandlers, type Resubmit, type Resume } from '../engine/commands';
import type { Draft } from '../engine/draft';
import { fact } from '../engine/fact';
import { awaitsResume, changeTesting, plainResume, resubmit, resumed } from '../engine/resume';
import { required } from '../engine/state';
import { discardWork, isBetweenPhases } from '../task-folder/phases';
import { hasReached, isAheadOf } from '../task-folder/state';
import { isAboutSecrets } from './accept/secrets';
import { distinctFindings } from './findings';
import { hasPublishJob } from './head';
import { nextWaiverId } from './planning/request';
import { readPlanDecision } from './planning/verdicts';
import { isCheck } from './pull/kinds';
import type { ChangeRun } from './state';

export const CHANGE_COMMANDS: CommandHandlers<ChangeRun> = {
  resume,
  resubmit(draft, command) {
    if (command.folder) resubmitFolder(draft, command, command.folder);
    else resubmitInput(draft, command);
    return null;
  },
  decideOnPlan(draft, decision) {
    draft.record(...readPlanDecision(draft.run, decision));
    return null;
  },
};

function resume(draft: Draft<ChangeRun>, command: Resume): Refusal | null {
  const { run } = draft;
  const run_id = run.id;
  if (!awaitsResume(run) && run.state !== 'parked') return refuseInThisState(run, 'there is nothing to resume');
  if (command.from !== null && hasPublishJob(run))
    return refuse(`Run ${run_id} is being published, so it cannot take another commit.`, { type: 'wait', run_id });
  if (command.from !== null && (isCheck(run) || run.inspection?.pull?.is_pinned))
    return refuse(`Run ${run_id} is held to the head that it began with, so it takes no other commit.`, {
      type: 'resume',
      run_id,
    });
  if (command.from !== null && !run.target)
    return refuse(`Run ${run_id} has no base yet for a commit to build on.`, { type: 'resume', run_id });
  if (command.verify !== undefined && hasPublishJob(run))
    return refuse(`Run ${run_id} is being published, so it cannot take another test command.`, {
      type: 'wait',
      run_id,
    });
  const refusal = waive(draft, command.waive);
  if (refusal) return refusal;

  if (command.from !== null) draft.cancelJobs(run.jobs);
  // Tests that are under way run the command that is being replaced.
  if (command.verify !== undefined)
    draft.cancelJobs(draft.run.jobs.filter(({ kind }) => kind === 'verify' || kind === 'old-tests'));
  draft.record(resumed(command));
  changeTesting(draft, command);
  if (run.contract && isBetweenPhases(run.contract)) draft.record(fact('folder.opened', { all: false }));
  return null;
}

function waive(draft: Draft<ChangeRun>, typedIds: readonly string[]): Refusal | null {
  const open = draft.run.findings.filter(isUnresolved);
  for (const id of new Set(typedIds.map((typed) => typed.toUpperCase()))) {
    const finding = open.find((candidate) => candidate.id === id);
    if (!finding) {
      const openIds = open.map((one) => one.id).join(', ') || 'none';
      return refuse(`${id} is not an open finding of run ${draft.run.id}. Open: ${openIds}.`);
    }
    if (finding.source === 'verification' && isAboutSecrets(finding))
      return refuse(`${id} is a secret variable's value, which cannot be waived: resume, and the fixer removes it.`);
    if (finding.source === 'verification')
      return refuse(`${id} is a failed verification, which cannot be waived: fix it, or resume with --from.`);
    const { title } = distinctFindings(open).find((one) => one.id === id) ?? finding;
    const waiver = { id: nextWaiverId(draft.run), text: `Waived ${id}: ${title}`, by: draft.moment.actor };
    draft.record(fact('scope.changed', { ...waiver, finding_id: id }));
  }
  return null;
}

function resubmitInput(draft: Draft<ChangeRun>, command: Resubmit): void {
  const again = plainResume(command.settings);
  resubmit(draft, command, () => {
    const { state, inspection, target } = draft.run;
    // The run asks about something in its repository. That may be mended by now, so the repository is inspected again.
    if (state === 'waiting' && inspection && !target) draft.record(resumed(again));
    if (awaitsResume(draft.run)) resume(draft, again);
  });
}

function resubmitFolder(draft: Draft<ChangeRun>, command: Resubmit, folder: FolderReading): void {
  const { run } = draft;
  if (isWorking(run.state)) {
    if (folder.all) draft.record(fact('folder.opened', { all: true }));
  } else if (!isAheadOf(run, folder)) {
    resubmitInput(draft, command);
    readFolder(draft, folder, command.assignment ?? run.assignment);
  }
}

/** Lets the run do the folder's next phase. The folder is taken over first, unless it is as this run wrote it. */
export function readFolder(draft: Draft<ChangeRun>, folder: FolderReading, assignment: Assignment): void {
  const { run } = draft;
  const differs = folder.edited || folder.written?.run !== run.id || folder.state !== run.contract?.state;
  if (differs) draft.record(fact('folder.read', { ...folder, assignment }));
  draft.record(fact('folder.opened', { all: folder.all }));

  const lacksWork = hasReached(folder.state, 'EXECUTED') && folder.work === null && run.checkpoints.length === 0;
  if (differs && lacksWork) draft.record(...discardWork(required(draft.run.contract, 'contract'), null));
}
