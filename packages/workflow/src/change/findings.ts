// A finding keeps one id through all rounds, so that the run can tell when it is going in circles.
import { clip, isBlocking, isUnresolved, SEVERITIES, type Finding, type ReportedFinding } from '@slipway/contracts';
import type { TrackedFinding } from './evidence';

/** A finding as it was reported, before it has an id. */
export type NewFinding = ReportedFinding & Pick<Finding, 'source'>;

/** A finding that Slipway draws from evidence, which nobody adjudicates. */
export function provenFinding(
  source: Finding['source'],
  found: Pick<Finding, 'title' | 'category' | 'detail'>,
): NewFinding {
  return { source, severity: 'IMPORTANT', file: null, line: null, repeats: null, ...found };
}

/** The same for two reports of one problem. Lines move with every fix, so the line is no part of it. */
function signatureOf({
  source,
  file,
  category,
  title,
}: Pick<Finding, 'source' | 'file' | 'category' | 'title'>): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [title];
  return JSON.stringify([source, file?.replace(/^\.\//, ''), category, words.join(' ')]);
}

/** Gives each new finding the id that it had before, or a new one, and merges those that are the same. */
export function assignIds(earlier: readonly TrackedFinding[], reported: readonly NewFinding[]): Finding[] {
  const ids = new Map(earlier.map((finding) => [signatureOf(finding), finding.id]));
  let last = Math.max(0, ...earlier.map((finding) => Number(finding.id.slice(1))));
  const merged = new Map<string, Finding>();

  for (const { repeats, ...described } of reported) {
    const repeated = earlier.find((finding) => finding.id === repeats && finding.source === 'review');
    const id = repeated?.id ?? ids.get(signatureOf(described)) ?? `F${++last}`;
    ids.set(signatureOf(described), id);
    const duplicate = merged.get(id);
    const found = duplicate ? combine(duplicate, described) : described;
    const waived = earlier.some((finding) => finding.id === id && finding.status === 'waived');
    merged.set(id, { ...found, id, status: waived ? 'waived' : firstStatus(found), judgment: null });
  }
  return [...merged.values()];
}

type Described = Omit<NewFinding, 'repeats'>;

function firstStatus(finding: Described): Finding['status'] {
  if (finding.source !== 'review') return 'valid';
  return isBlocking(finding) ? 'open' : 'noted';
}

function combine(first: Described, second: Described): Described {
  const worse = SEVERITIES.indexOf(second.severity) > SEVERITIES.indexOf(first.severity) ? second : first;
  const detail = first.detail.includes(second.detail) ? first.detail : `${first.detail}\n\n${second.detail}`.trim();
  return {
    ...worse,
    category: [first, second].some(({ category }) => category === 'scope') ? 'scope' : worse.category,
    detail,
  };
}

/** The run's findings after those of one round have been added. */
export function trackFindings(
  earlier: readonly TrackedFinding[],
  found: readonly Finding[],
  review: number,
): TrackedFinding[] {
  const tracked = new Map(earlier.map((finding) => [finding.id, finding]));
  for (const finding of found) {
    const { appearances = 0, valid_in = [] } = tracked.get(finding.id) ?? {};
    const blocks = finding.source !== 'verification' && isUnresolved(finding);
    tracked.set(finding.id, {
      ...finding,
      appearances: appearances + Number(blocks),
      valid_in: blocks && finding.status === 'valid' ? [...valid_in, review] : valid_in,
    });
  }
  return [...tracked.values()];
}

/** A finding as jobs and the API get it. */
export function withoutHistory(tracked: TrackedFinding): Finding {
  const { id, source, status, judgment, severity, title, category, file, line, detail } = tracked;
  return { id, source, status, judgment, severity, title, category, file, line, detail };
}

export function listFindings(findings: readonly Finding[]): string {
  const named = findings
    .slice(0, 10)
    .map(({ id, title, file }) => `${id} "${clip(title, 200)}"${file ? ` in ${file}` : ''}`);
  return [...named, ...(findings.length > 10 ? [`and ${findings.length - 10} more`] : [])].join(', ');
}
