// Tests and checks that passed at the base, and no longer do. That is often right, but an agent has to say why.
import {
  describeAlteration,
  groupBy,
  someOf,
  type Alteration,
  type Finding,
  type TestChange,
} from '@slipway/contracts';
import { provenFinding, type NewFinding } from '../findings';
import type { ChangeRun } from '../state';

const NO_REASON = 'No reason is given why';

export function alterationsOf({ evidence }: ChangeRun): Alteration[] {
  return [...(evidence.old_tests?.alterations ?? []), ...(evidence.verification?.alterations ?? [])];
}

/** All that the run's agents have said of their changes to tests and checks. */
export function givenReasons(run: ChangeRun): TestChange[] {
  const works = run.checkpoints.flatMap(({ work }) => work ?? []);
  return [...works.flatMap((work) => [...work.test_changes, ...(work.test_reasons ?? [])]), ...run.test_reasons];
}

/**
 * The latest reason for the likeliest of its files, or else for the file of one of its tests. One that was given for a
 * less likely file, such as a helper, says so, since it may be about something else.
 */
export function reasonFor(run: ChangeRun, { how, files, tests }: Alteration): string | null {
  const given = givenReasons(run);
  const places = [...files, ...(tests?.ids.map((id) => id.split(' > ')[0] ?? id) ?? [])];
  const [first] = places.flatMap((path) => given.findLast((one) => isAbout(one, path)) ?? []);
  if (!first) return null;
  return how !== 'fails' || isAbout(first, places[0] ?? '') ? first.reason : `(for ${first.file}) ${first.reason}`;
}

/** Agents also name a folder, or a line or a test in the file. */
function isAbout({ file }: TestChange, path: string): boolean {
  return file === path || path.startsWith(`${file.replace(/\/$/, '')}/`) || file.startsWith(`${path}:`);
}

/** No agent answers for files that only a person or an earlier run has changed. */
export function unexplained(run: ChangeRun, alterations: readonly Alteration[]): Alteration[] {
  const written = new Set(run.checkpoints.flatMap(({ work }) => work?.changed_files ?? []));
  return alterations.filter((one) => one.files.some((path) => written.has(path)) && reasonFor(run, one) === null);
}

export function asksForReason({ source, title }: Pick<Finding, 'source' | 'title'>): boolean {
  return source === 'proof' && title.startsWith(NO_REASON);
}

export function reasonFindings(run: ChangeRun, alterations: readonly Alteration[]): NewFinding[] {
  return unexplained(run, alterations).map((alteration) => {
    const { files, output } = alteration;
    const detail = [
      `${describeAlteration(alteration, 20)}. The cause is likely in ${someOf(files, 5)}.`,
      'If the request does not call for this, put the tests and checks back as they were, and mend the code.',
      `If it does, leave it, and give the reason in \`test_changes\`, for the file ${files[0]}.`,
    ].join(' ');
    const title = `${NO_REASON} ${describeAlteration(alteration)}`;
    const found = provenFinding('proof', { title, category: 'tests', detail: `${detail}\n\n${output}`.trim() });
    return { ...found, file: files[0] ?? null };
  });
}

/** One for all the tests that were altered in the same way and for the same reason, whatever their files. */
export function joinedByReason(run: ChangeRun, alterations: readonly Alteration[]): Alteration[] {
  const groups = groupBy(alterations, (one) => JSON.stringify([one.how, one.command, !one.tests, reasonFor(run, one)]));
  return [...groups.values()].map((group) => group.reduce(join));
}

function join(first: Alteration, { tests }: Alteration): Alteration {
  if (!first.tests || !tests) return first;
  return { ...first, tests: { count: first.tests.count + tests.count, ids: [...first.tests.ids, ...tests.ids] } };
}

/** With its reason, as a sentence for reviewers and for the residual risks. */
export function describeWithReason(run: ChangeRun, alteration: Alteration, maxNamed?: number): string {
  const reason = reasonFor(run, alteration);
  // A revision also finds what earlier runs have altered, and does not know their reasons.
  const why = reason === null ? 'No reason was given in this run.' : `The reason given: ${reason}`;
  return `${describeAlteration(alteration, maxNamed)}. ${why}`;
}
