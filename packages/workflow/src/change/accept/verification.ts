// What follows from the commands that ran on a commit.
import {
  changedPaths,
  clip,
  count,
  describeTests,
  isChangesFault,
  type Verification,
  type VerifiedCommand,
} from '@slipway/contracts';
import { fact, type Fact } from '../../engine/fact';
import { required } from '../../engine/state';
import { assignIds, provenFinding, type NewFinding } from '../findings';
import { newlyProtectedEdits } from '../moved-base';
import { commandsOf } from '../repo-commands';
import type { ChangeRun } from '../state';
import { reasonFindings } from './alterations';
import { returnedFindings } from './finding-tests';
import { oldFailures, withTolerance } from './red-base';
import { survivorFindings } from './survivors';

export function readVerification(run: ChangeRun, reported: Verification): Fact {
  const verification = withTolerance(run, reported);
  const faults = [...failedCommands(run, verification), ...rewrites(run, verification)];
  const gaps = [...unproven(run, verification), ...(faults.length === 0 ? gapsInTests(run, verification) : [])];
  const passed = faults.length === 0 && oldFailures(run, verification).length === 0;
  const found = assignIds(run.findings, [...faults, ...gaps, ...newlyProtectedEdits(run)]);
  return fact('verification.completed', {
    ...verification,
    passed,
    findings: [...found, ...(passed ? returnedFindings(run, verification) : [])],
  });
}

/** Only for a commit that passes its own tests. Where those fail, the old ones mostly fail for the same cause. */
function gapsInTests(run: ChangeRun, verification: Verification): NewFinding[] {
  const alterations = [...(run.evidence.old_tests?.alterations ?? []), ...(verification.alterations ?? [])];
  return [...reasonFindings(run, alterations), ...survivorFindings(run, verification)];
}

function failedCommands(run: ChangeRun, verification: Verification): NewFinding[] {
  const { commands } = verification;
  const asked = run.mends_base ? oldFailures(run, verification).map(describeOldFailure) : [];
  const faults = [...commands.filter(isChangesFault).map(describeFailure), ...asked];
  const { verify } = commandsOf(run);
  const tested = commands.some(
    ({ purpose, command, result }) => purpose === 'verify' && command === verify && result !== 'not-run',
  );
  return tested || faults.length > 0
    ? faults
    : [provenFinding('verification', { title: `\`${verify}\` did not run`, category: 'tests', detail: '' })];
}

function describeOldFailure({ command, summary, output }: VerifiedCommand): NewFinding {
  const detail = `The base fails in this way too, and a person has asked you to mend that.\n\n${summary}\n\n${output}`;
  return provenFinding('verification', { title: `\`${command}\` still fails`, category: 'tests', detail });
}

function describeFailure(failed: VerifiedCommand): NewFinding {
  const { command, summary, output, fails_at_base, known_failures, new_failures } = failed;
  const detail = [
    summary,
    new_failures && `The change has to answer for ${describeTests(new_failures)}.`,
    known_failures && `Leave the ${count(known_failures.count, 'test')} that the base fails too.`,
    output,
  ];
  const atBase = fails_at_base ? ', and in another way at the base too' : '';
  const title = `\`${command}\` fails in a clean checkout${atBase}`;
  return provenFinding('verification', { title, category: 'tests', detail: detail.filter(Boolean).join('\n\n') });
}

/** Files that the commands rewrote because of the change: what was tested is then not what would be delivered. */
export function outdatedFiles(run: ChangeRun, { rewritten, outdated }: Verification): string[] {
  if (outdated) return outdated;
  const changed = new Set(changedPaths(required(run.evidence.change, 'change').files));
  return rewritten.filter((path) => changed.has(path));
}

function rewrites(run: ChangeRun, verification: Verification): NewFinding[] {
  const paths = outdatedFiles(run, verification);
  const detail = [
    `Running the set-up, checks and tests changed ${paths.join(', ')}, so what was tested is not this commit.`,
    'Run those commands, keep these files as they leave them, and list them in changed_files, also if set-up has',
    'updated them for you already. If a command should not write there, mend that instead.',
  ].join(' ');
  const title = `The commands rewrite tracked files: ${clip(paths.join(', '), 150)}`;
  return paths.length === 0 ? [] : [provenFinding('verification', { title, category: 'tests', detail })];
}

/** Why the tests do not prove the change, if they do not. */
export function missingProof(run: ChangeRun, { proof, proof_problem }: Verification): string | null {
  if (proof_problem) return `The changed tests gave no result on the base, so they prove nothing: ${proof_problem}`;
  if (proof === 'pass_at_base') return 'The changed tests pass on the base too, so they do not prove the change';
  return proof === 'no_tests_changed' && run.inspection?.config.require_failing_test
    ? 'No test was added that proves the change'
    : null;
}

function unproven(run: ChangeRun, verification: Verification): NewFinding[] {
  const title = run.inspection?.config.require_failing_test ? missingProof(run, verification) : null;
  const detail =
    'This repository sets require_failing_test. Add a test that fails without the change and passes with it.';
  return title ? [provenFinding('proof', { title, category: 'tests', detail })] : [];
}
