// What a run may have to ask before it pays any agent. Each function gives null if there is nothing to ask.
import type { Inspection } from '@slipway/contracts';
import { ABORT, ask } from '../../engine/questions';
import { hasStep } from '../../engine/state';
import type { Move } from '../../engine/step';
import { commandsOf } from '../repo-commands';
import type { ChangeRun } from '../state';

const RETRY = { id: 'retry', label: 'Try again' };

export function askInputKind(run: ChangeRun): Move | null {
  const couldBePlan = run.assignment.kind === 'instruction' && run.assignment.plan !== null;
  if (!couldBePlan || run.answers.input_kind || !hasStep(run, 'code')) return null;
  const text = 'The input has tasks in it. Is it a plan or an instruction?';
  const choices = [
    { id: 'plan', label: 'Run its tasks as a plan' },
    { id: 'instruction', label: 'Give it to one agent as an instruction' },
  ];
  return ask(run, { id: 'input_kind', text, choices }, 'plan');
}

export function askAboutForge(run: ChangeRun, { issue, forge }: Inspection): Move | null {
  if (issue && 'error' in issue) {
    const text = `The issue cannot be read: ${issue.error}`;
    return ask(run, { id: 'unreadable_url', text, choices: [RETRY, ABORT] }, ABORT.id);
  }
  const needsToken = run.options.mode === 'full' && hasStep(run, 'deliver');
  if (forge !== 'no_token' || !needsToken || run.answers.no_token) return null;
  const text = 'The remote is a forge, but there is no token for it, so no pull request can be opened.';
  if (!run.repo.checkout) return ask(run, { id: 'no_token', text, choices: [RETRY, ABORT] }, null);
  const local = { id: 'continue', label: 'Go on, and make a local branch with no pull request' };
  return ask(run, { id: 'no_token', text, choices: [RETRY, local, ABORT] }, local.id);
}

export function askForTests(run: ChangeRun): Move | null {
  if (commandsOf(run).verify !== null || !hasStep(run, 'accept')) return null;
  const text = 'No test command is set in .slipway.yml or with --verify, and the repository shows none.';
  const choices = [{ id: 'give', label: 'Give a test command', value: 'COMMAND' }, ABORT];
  return ask(run, { id: 'no_tests', text, choices }, null);
}

export function askAboutStalePlan(run: ChangeRun, { stale_files }: Inspection): Move | null {
  if (stale_files.length === 0 || run.answers.stale_plan) return null;
  const text = `Since the plan's BASE_SHA, these changed: ${stale_files.join(', ')}.`;
  const choices = [
    { id: 'continue', label: 'Go on with the plan as it is' },
    { id: 'replan', label: 'Plan again' },
    ABORT,
  ];
  return ask(run, { id: 'stale_plan', text, choices }, 'continue');
}
