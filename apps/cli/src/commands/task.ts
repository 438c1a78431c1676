import {
  type ContractView,
  BadInput,
  type FolderMove,
  type FolderState,
  isWorking,
  oneLine,
  type Phase,
  PHASE_OF,
  type RunDetail,
  RunSummary,
} from '@slipway/contracts';
import { changedFiles, checkLine, readFolder, readState } from '@slipway/task-folders';
import { type Client, connect } from '../client/client';
import { conclude } from '../follow/ending';
import { catchUp, follow } from '../follow/follow';
import { InterruptHandler } from '../follow/interrupt';
import { commandLine, pathArgument } from '../invocation';
import type { RunFlags } from '../options';
import { print, printJson, tell } from '../output';
import { planPath } from '../request/input';
import { buildRequest, type Request } from '../request/request';
import { checkoutOf, type DiskFolder, findFolder, loadFolder } from '../task/disk';
import { FolderSync } from '../task/sync';
import { warnOfIgnoredOptions } from '../task/options';
import { submit } from './run';

interface TaskFlags extends RunFlags {
  phase?: Phase;
  all?: boolean;
}

interface Outcome {
  client: Client;
  run: RunDetail;
  view: ContractView;
  moves: FolderMove[];
}

function commandFor(name: string, flags: TaskFlags, ...more: string[]): string {
  return commandLine(
    flags,
    'task',
    pathArgument(name),
    ...more,
    ...(flags.repo ?? []).flatMap((repo) => ['--repo', repo]),
  );
}

function assertPhaseAllowed(name: string, state: FolderState, flags: TaskFlags): void {
  const asked = flags.phase;
  const allowed = PHASE_OF[state];
  if (asked === undefined || asked === allowed) return;
  const next = allowed ? `Next: ${commandFor(name, flags, '--phase', allowed)}` : 'Task is complete.';
  throw new BadInput(`${name} is ${state}, which does not allow the ${asked} phase. ${next}`);
}

/** A VERIFIED folder has no further phase, so these edits will never reach its run. */
function warnOfLateEdits(edited: readonly string[]): void {
  const late = edited.filter((file) => ['context.md', 'design.md', 'tasks.md', 'contract.json'].includes(file));
  const remedy = 'to have them carried out, set "state: EXECUTING" in state.md, or PLANNING for a new plan';
  if (late.length > 0) tell(`The task was verified without your edits to ${late.join(', ')}; ${remedy}.`, 'warning');
}

async function requestFor(folder: DiskFolder, flags: TaskFlags): Promise<Request> {
  const reading = readFolder(folder);
  const home = await checkoutOf(folder.name);
  const request = await buildRequest(folder.paths['context.md'], {
    ...flags,
    as: 'instruction',
    workflow: flags.workflow ?? 'contract',
    repo: flags.repo ?? (home ? [home.location] : undefined),
    // The mode is asked for once, and not at every phase.
    mode: flags.mode ?? (reading.written ? 'full' : undefined),
  });
  const context = await planPath(folder.paths['context.md'], home?.location ?? '/');
  const path = context.replace(/\/?[^/]+$/, '') || '.';
  return { ...request, folder: { ...reading, path, all: flags.all ?? false } };
}

async function advance(folder: DiskFolder, flags: TaskFlags, interrupts: InterruptHandler): Promise<Outcome> {
  const request = await requestFor(folder, flags);
  const client = await connect(flags, { needsKeys: true });
  const submission = await submit(client, request, interrupts, { resumed: (id) => `Going on with run ${id}` });
  // `wait` would not write the folder.
  interrupts.whileWorking(submission.id, commandFor(folder.name, flags, ...(flags.all ? ['--all'] : [])));
  await warnOfIgnoredOptions(client, submission, flags);
  const sync = await FolderSync.after(client, submission, folder);
  // Written at once, so that the folder names its run even if this command is interrupted.
  let run = await client.withReconnect(() => client.run(submission.id));
  let view = await sync.write(run);
  if (flags.detach) await catchUp(client, submission);
  else view = await sync.write((run = await follow(client, submission, flags, interrupts)));
  if (view.state === 'VERIFIED') warnOfLateEdits(sync.unsubmitted);
  else if (sync.unsubmitted.length > 0)
    tell(
      `The run has not had your edits to ${sync.unsubmitted.join(', ')} yet; the next command hands them in.`,
      'warning',
    );
  return { client, run, view, moves: sync.moves };
}

async function report(name: string, { client, run, view, moves }: Outcome, flags: TaskFlags): Promise<void> {
  const say = flags.json ? tell : print;
  const phase = PHASE_OF[view.state];
  for (const { from, to, reason } of moves) say(`${from} → ${to}: ${oneLine(reason)}`);
  if (view.state === 'VERIFIED')
    for (const check of view.checks.filter(({ command }) => command === null)) say(checkLine(check));
  say(phase ? `${name} is ${view.state}.` : 'Task is complete.', 'strong');

  if (view.between_phases || isWorking(run.state)) {
    say(view.between_phases ? `  Its next phase is ${phase}.` : `  Run ${run.id} is at work on it.`);
    say(`Next: ${commandFor(name, flags)}`, 'strong');
    if (flags.json) printJson(RunSummary.parse(run));
    return;
  }
  await conclude(client, run, { ...flags, ...(phase && { footer: `Then: ${commandFor(name, flags)}` }) });
}

export async function task(argument: string, flags: TaskFlags): Promise<void> {
  if (flags.as === 'plan')
    throw new BadInput('context.md is never read as a plan; put the plan in tasks.md, and leave out --as.');
  const interrupts = new InterruptHandler(flags);
  interrupts.beforeAnyRun();
  const name = await findFolder(argument);
  const folder = await loadFolder(name);
  const { state, run, fingerprints } = readState(folder).record;
  assertPhaseAllowed(name, state, flags);
  if (state === 'VERIFIED') {
    warnOfLateEdits(changedFiles(folder, fingerprints));
    return flags.json ? printJson({ id: run ?? null, state: 'completed' }) : print('Task is complete.');
  }

  let outcome = await advance(folder, flags, interrupts);
  // The run was ahead of the folder, so the first request only joined it. A second one starts the remaining phases.
  if (flags.all && outcome.view.between_phases) {
    const rest = await advance(await loadFolder(name), { ...flags, fresh: false }, interrupts);
    outcome = { ...rest, moves: [...outcome.moves, ...rest.moves] };
  }
  await report(name, outcome, flags);
}
