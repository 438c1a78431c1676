// Failures that the base has too. They go to no fixer unasked: a person mends the base, or says how to go on.
import {
  clip,
  describeTests,
  isTolerable,
  shortSha,
  type Verification,
  type VerifiedCommand,
} from '@slipway/contracts';
import { paused, work, type Move, type Stop } from '../../engine/step';
import { baselineOf, toleratesFailing } from '../baseline';
import { prepareJob, resolveConflict } from '../deliver/prepare';
import { baseOf, canCatchUp } from '../head';
import { requiredChecksOf } from '../repo-commands';
import type { ChangeRun } from '../state';

/** The failures that keep the head from being delivered, though the change did not cause them. */
export function oldFailures(run: ChangeRun, { commands }: Verification): VerifiedCommand[] {
  // Any other check that fails at the base too is excused.
  const mustPass = new Set(requiredChecksOf(run).map(({ command }) => command));
  return commands.filter(
    ({ purpose, command, result, fails_at_base, only_old_failures }) =>
      result === 'failed' && (purpose === 'check' ? fails_at_base && mustPass.has(command) : only_old_failures),
  );
}

/** Counts the test command as passed if the run tolerates its failures. Its summary then says so. */
export function withTolerance(run: ChangeRun, verification: Verification): Verification {
  if (!toleratesFailing(run)) return verification;
  const commands = verification.commands.map((ran): VerifiedCommand => {
    if (!isTolerable(ran)) return ran;
    const summary = `${ran.summary}; the failures are tolerated, as the base has them too`;
    return { ...ran, result: 'passed', summary, output: '' };
  });
  return { ...verification, commands };
}

/** For a head that has no other fault left. */
export function redBaseStop(run: ChangeRun, verification: Verification): Stop | null {
  const old = oldFailures(run, verification);
  if (old.length === 0) return null;
  const can_tolerate = old.every(isTolerable);
  const sentences = [
    ...old.map((ran) => describeOldFailure(run, ran)),
    'No fixer was called, and the work is kept.',
    howToMend(run),
    ...new Set(old.filter((ran) => !isTolerable(ran)).map(whyNotTolerable)),
  ];
  return paused(sentences.join(' '), { type: 'settle_old_failures', run_id: run.id, can_tolerate });
}

/** For a check, which ends with this. */
export function describeRedBase(run: ChangeRun, verification: Verification): string {
  const old = oldFailures(run, verification);
  const remedy = old.every(isTolerable)
    ? ['Or check again with --tolerate-failing.']
    : new Set(old.filter((ran) => !isTolerable(ran)).map(whyNotTolerable));
  const mend = 'Mend the base, and merge it into the branch.';
  return [...old.map((ran) => describeOldFailure(run, ran)), mend, ...remedy].join(' ');
}

function whyNotTolerable({ purpose, stopped_early }: VerifiedCommand): string {
  if (purpose === 'check') return 'The contract requires this check to pass.';
  if (stopped_early) {
    const what = 'The runner stops at this failure, so it cannot be tolerated: later tests have not run.';
    const flags = 'such as with --no-fail-fast for Cargo, -fae for Maven, and no -x or --bail';
    return `${what} To tolerate it, give --tolerate-failing with a --verify that goes on after a failure (${flags}).`;
  }
  const what = 'Failures can be tolerated only if a test ledger names them, and the other tests load and pass.';
  return `${what} If the runner gives no ledger, \`test_report\` in .slipway.yml can name its JUnit or TAP file.`;
}

function describeOldFailure(run: ChangeRun, { command, summary, known_failures }: VerifiedCommand): string {
  const how = known_failures ? `in ${describeTests(known_failures)}` : `(${summary})`;
  const withheld = baselineOf(run)?.commands.find((ran) => ran.command === command)?.withheld;
  const what = `\`${clip(command, 200)}\` fails ${how}, and does so at the base too (${shortSha(baseOf(run))}).`;
  return withheld ? `${what} ${withheld}` : what;
}

function howToMend(run: ChangeRun): string {
  const branch = run.target?.base_branch;
  return branch && canCatchUp(run)
    ? `Mend ${branch}, or what the tests need on the machine: a resume takes the base as it then is.`
    : 'This base cannot move, so mend what the tests need on the machine, or hand in a mended commit with --from.';
}

/** A run that stopped for old failures moves to the base as it now is, before it is verified again. */
export function catchUpWithBase(run: ChangeRun): Move | null {
  if (!run.catching_up) return null;
  const { conflict } = run.publishing;
  return conflict ? resolveConflict(run, conflict) : work('qa_review', 'Looking for a newer base.', prepareJob(run));
}
