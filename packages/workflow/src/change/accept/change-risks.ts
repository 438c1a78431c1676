// What Slipway itself has found out about the change's code and tests, with no reviewer.
import {
  describeAlteration,
  describeCaveat,
  describeSurvivor,
  describeTests,
  someOf,
  type Alteration,
  type Caveat,
  type ExcusedTestChange,
} from '@slipway/contracts';
import type { ChangeRun } from '../state';
import { alterationsOf, describeWithReason, joinedByReason } from './alterations';
import { missingProof } from './verification';

const MAX_CAVEATS_OF_A_KIND = 10;
const MUTATED_CODE = /\.([cm]?[jt]sx?|py|go|rs|java)$/;
const OTHER_CODE = /\.(c|cc|cpp|cs|dart|ex|kt|php|rb|scala|swift)$/;

export function describeTestChange({ file, reason, seen }: ExcusedTestChange): string {
  return `Tests were weakened or changed in ${file}: ${reason}${seen ? ` Slipway saw: ${seen}` : ''}`;
}

export function testChangeRisks(run: ChangeRun): string[] {
  const excused = run.checkpoints.flatMap(({ work }) => work?.test_changes ?? []);
  const isWaived = (one: Alteration): boolean => run.waivers.some(({ text }) => text.endsWith(describeAlteration(one)));
  const altered = alterationsOf(run).filter((one) => !isNamedByGate(one, excused) && !isWaived(one));
  const problem = run.evidence.old_tests?.problem;
  return [
    ...joinedByReason(run, altered).map((one) => describeWithReason(run, one)),
    ...excused.map(describeTestChange),
    ...(problem ? [`The tests and checks of the base were not all tried on the new code: ${problem}`] : []),
  ];
}

/** Whether the gate has named every one of these tests already, with its reason. */
function isNamedByGate({ how, tests, files }: Alteration, excused: readonly ExcusedTestChange[]): boolean {
  if (how === 'fails' || !tests || tests.count > tests.ids.length) return false;
  const seen = excused.flatMap((one) => (files.includes(one.file) ? one.seen : [])).join(' ');
  return tests.ids.every((id) => seen.includes(`"${id.split(' > ').at(-1)}"`));
}

export function caveatRisks({ evidence }: ChangeRun, kind: Caveat['kind']): string[] {
  const caveats = evidence.change?.caveats?.filter((caveat) => caveat.kind === kind) ?? [];
  const rest = caveats.slice(MAX_CAVEATS_OF_A_KIND);
  const paths = [...new Set(rest.map(({ path }) => path))];
  const more = rest.length > 0 ? [`There are ${rest.length} more places like these, in ${someOf(paths, 5)}.`] : [];
  return [...caveats.slice(0, MAX_CAVEATS_OF_A_KIND).map(describeCaveat), ...more];
}

export function survivorRisks({ evidence }: ChangeRun): string[] {
  return evidence.verification?.mutation?.survivors.map(describeSurvivor) ?? [];
}

/** Why the tests may not show that the change works. */
export function proofRisks(run: ChangeRun): string[] {
  const { verification } = run.evidence;
  if (!verification) return [];
  const { proof, new_tests } = verification;
  const unproven = missingProof(run, verification);
  const untested = proof === 'no_tests_changed' ? untestedFiles(run) : [];
  const provesNothing = !unproven && new_tests?.passed.count && describeTests(new_tests.passed);
  return [
    unproven && `${unproven}.`,
    untested.length > 0 && `No test was added, and none is known to cover the changed code in ${someOf(untested, 5)}.`,
    proof === 'tests_inline' && 'The new tests share their files with the code, so they were not tried on the base.',
    provesNothing && `Of the new tests, ${provesNothing} would pass without the change too.`,
  ].filter((risk) => typeof risk === 'string');
}

/** A mutant that was killed shows that old tests cover the code, as they should after a refactoring. */
function untestedFiles({ evidence: { change, verification } }: ChangeRun): string[] {
  const paths = change?.files.filter(({ status }) => status !== 'deleted').map(({ path }) => path) ?? [];
  const mutation = verification?.mutation;
  const unmutated = paths.filter((path) => OTHER_CODE.test(path) || (!mutation && MUTATED_CODE.test(path)));
  return [...(mutation?.killed === 0 ? mutation.files : []), ...unmutated];
}
