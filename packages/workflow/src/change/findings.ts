// A finding keeps one id through all rounds, so that the run can tell when it is going in circles.
import {
  clip,
  distinctTests,
  isBlocking,
  isUnresolved,
  SEVERITIES,
  type Finding,
  type ReportedFinding,
} from '@slipway/contracts';
import type { TrackedFinding } from './evidence';

/** A finding as it was reported, before it has an id. */
export type NewFinding = ReportedFinding & Pick<Finding, 'source' | 'tests'>;

/** A finding that Slipway draws from evidence, which nobody adjudicates. */
export function provenFinding(
  source: Finding['source'],
  found: Pick<Finding, 'title' | 'category' | 'detail'>,
): NewFinding {
  return { source, severity: 'IMPORTANT', file: null, line: null, repeats: null, ...found };
}

/** The same for two reports of one problem. Lines move with every fix, so the line is no part of it. */
function signatureOf({ source, file, title }: Described, category: Finding['category'] | null): string {
  return JSON.stringify([source, pathOf(file), category, wordsOf(title)]);
}

/** A merged finding has one category for all its titles, so each of them is known in any. */
function signaturesOf(finding: Described): string[] {
  const titles = titlesOf(finding);
  const ofTitles = titles.length > 1 ? titles.map((title) => signatureOf({ ...finding, title }, null)) : [];
  return [signatureOf(finding, finding.category), ...ofTitles];
}

const ALSO = '; also: ';
const titlesOf = ({ title }: Pick<Finding, 'title'>): string[] => title.split(ALSO);
const wordsOf = (text: string): string => (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [text]).join(' ');
const pathOf = (file: string | null): string | undefined => file?.replace(/^\.\//, '');

/** Lenses that see one fault each word it in their own way, but they point to the same line. */
function openAtSameLine(found: Iterable<Finding>, reported: Described): Finding | undefined {
  if (reported.file === null || reported.line === null || firstStatus(reported) !== 'open') return undefined;
  return [...found].find(
    ({ status, file, line }) => status === 'open' && pathOf(file) === pathOf(reported.file) && line === reported.line,
  );
}

/** Gives each new finding the id that it had before, or a new one, and merges those that are the same. */
export function assignIds(earlier: readonly TrackedFinding[], reported: readonly NewFinding[]): Finding[] {
  const ids = new Map(earlier.flatMap((finding) => signaturesOf(finding).map((signature) => [signature, finding.id])));
  let last = Math.max(0, ...earlier.map((finding) => Number(finding.id.slice(1))));
  const merged = new Map<string, Finding>();

  for (const { repeats, ...described } of reported) {
    const repeated = earlier.find((finding) => finding.id === repeats && mayRepeat(described, finding));
    const signature = signatureOf(described, described.category);
    const known = repeated?.id ?? ids.get(signature) ?? ids.get(signatureOf(described, null));
    const id = known ?? openAtSameLine(merged.values(), described)?.id ?? `F${++last}`;
    ids.set(signature, id);
    const duplicate = merged.get(id);
    const found = duplicate ? combine(duplicate, described) : described;
    const waived = earlier.some((finding) => finding.id === id && finding.status === 'waived');
    merged.set(id, { ...found, id, status: waived ? 'waived' : firstStatus(found), judgment: null });
  }
  return [...merged.values()];
}

type Described = Omit<NewFinding, 'repeats'>;

const isWorse = (one: Described, than: Described): boolean =>
  SEVERITIES.indexOf(one.severity) > SEVERITIES.indexOf(than.severity);

/** A reviewer's word does not stretch a waiver to a worse fault, or to another file. */
function mayRepeat(reported: Described, earlier: Finding): boolean {
  const goesFurther = isWorse(reported, earlier) || pathOf(reported.file) !== pathOf(earlier.file);
  return earlier.source === 'review' && !(earlier.status === 'waived' && goesFurther);
}

function firstStatus(finding: Described): Finding['status'] {
  if (finding.source !== 'review') return 'valid';
  return isBlocking(finding) ? 'open' : 'noted';
}

/** A waiver is given by the title, so that names everything which the finding holds. */
function combine<One extends Described>(first: One, second: One): One {
  const worse = isWorse(second, first) ? second : first;
  const other = worse === first ? second : first;
  const titles = titlesOf(worse);
  const others = titlesOf(other).filter((title) => !titles.map(wordsOf).includes(wordsOf(title)));
  const detail = first.detail.includes(second.detail) ? first.detail : `${first.detail}\n\n${second.detail}`.trim();
  const tests = distinctTests([...(first.tests ?? []), ...(second.tests ?? [])]);
  return {
    ...worse,
    ...(tests.length > 0 && { tests }),
    title: [...titles, ...others].join(ALSO),
    category: [first, second].some(({ category }) => category === 'scope') ? 'scope' : worse.category,
    detail,
  };
}

/**
 * The finding at the end of the adjudicator's chain of "same as", among those that have fared alike. Undefined if
 * `finding` stands for itself, as do those in a circle.
 */
export function originalOf<One extends Finding>(findings: readonly One[], finding: One): One | undefined {
  const next = ({ judgment }: One): One | undefined =>
    findings.find(({ id, status }) => id === judgment?.same_as?.toUpperCase() && status === finding.status);
  const chain = [finding];
  for (let one = next(finding); one && one !== chain.at(-1); one = next(one)) {
    if (chain.includes(one)) return undefined;
    chain.push(one);
  }
  return chain.slice(1).at(-1);
}

/** One finding for each fault. It holds what the others said of that fault. */
export function distinctFindings<One extends Finding>(findings: readonly One[]): One[] {
  const originals = new Map(findings.map((finding) => [finding, originalOf(findings, finding)]));
  return findings
    .filter((finding) => !originals.get(finding))
    .map((finding) => {
      const same = findings.filter((other) => originals.get(other) === finding).map(withAllInDetail);
      const { title, severity, detail, tests } = same.reduce(combine, finding);
      return { ...finding, title, severity, detail, ...(tests && { tests }) };
    });
}

function withAllInDetail<One extends Finding>(finding: One): One {
  const { id, file, line, detail, judgment } = finding;
  const place = file === null ? '' : `, in ${file}${line === null ? '' : `:${line}`}`;
  const said = [`Also reported as ${id}${place}.`, detail, judgment && `Judged: ${judgment.reason}`];
  return { ...finding, detail: said.filter(Boolean).join(' ') };
}

/** The run's findings after those of one round have been added. */
export function trackFindings(
  earlier: readonly TrackedFinding[],
  found: readonly Finding[],
  review: number,
): TrackedFinding[] {
  const tracked = new Map(earlier.map((finding) => [finding.id, finding]));
  for (const finding of found) {
    const before = tracked.get(finding.id);
    // A criterion has one id, whatever makes it fail. One that fails for a new reason shows progress, and no loop.
    const isNewFault = finding.source === 'criterion' && wordsOf(finding.detail) !== wordsOf(before?.detail ?? '');
    const { appearances, valid_in } = before && !isNewFault ? before : { appearances: 0, valid_in: [] };
    const blocks = finding.source !== 'verification' && isUnresolved(finding);
    tracked.set(finding.id, {
      ...finding,
      ...(before?.required_tests && { required_tests: before.required_tests }),
      appearances: appearances + Number(blocks),
      valid_in: blocks && finding.status === 'valid' ? [...valid_in, review] : valid_in,
    });
  }
  return [...tracked.values()];
}

/** A finding as jobs and the API get it. */
export function withoutHistory(tracked: TrackedFinding): Finding {
  const { id, source, status, judgment, severity, title, category, file, line, detail, tests } = tracked;
  return { id, source, status, judgment, severity, title, category, file, line, detail, ...(tests && { tests }) };
}

export function listFindings(findings: readonly Finding[]): string {
  const named = findings.slice(0, 10).map(
    ({ id, title, file }) =>
      `${id} "${titlesOf({ title })
        .map((one) => clip(one, 200))
        .join(ALSO)}"${file ? ` in ${file}` : ''}`,
  );
  return [...named, ...(findings.length > 10 ? [`and ${findings.length - 10} more`] : [])].join(', ');
}
