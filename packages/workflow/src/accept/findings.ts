// A finding keeps one id through all rounds, so that the run can tell when it is going in circles.
import { clip, isBlocking, SEVERITIES, type Finding, type Judgment, type ReportedFinding } from '@slipway/contracts';
import type { Run, TrackedFinding } from '../run';
import { scopeChangesOf } from '../view';

export type Sighting = ReportedFinding & Pick<Finding, 'source'>;

/** A finding that Slipway draws from evidence, which nobody adjudicates. */
export function established(
  source: Finding['source'],
  found: Pick<Finding, 'title' | 'category' | 'detail'>,
): Sighting {
  return { source, severity: 'IMPORTANT', file: null, line: null, repeats: null, ...found };
}

/** Lines move with every fix, so the line is no part of it. */
function fingerprint({
  source,
  file,
  category,
  title,
}: Pick<Finding, 'source' | 'file' | 'category' | 'title'>): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [title];
  return JSON.stringify([source, file?.replace(/^\.\//, ''), category, words.join(' ')]);
}

/** Gives each sighting the id that it had before, or a new one, and merges those that are the same. */
export function identify(earlier: readonly TrackedFinding[], sightings: readonly Sighting[]): Finding[] {
  const ids = new Map(earlier.map((finding) => [fingerprint(finding), finding.id]));
  let last = Math.max(0, ...earlier.map((finding) => Number(finding.id.slice(1))));
  const merged = new Map<string, Finding>();

  for (const { repeats, ...sighting } of sightings) {
    const repeated = earlier.find((finding) => finding.id === repeats && finding.source === 'review');
    const id = repeated?.id ?? ids.get(fingerprint(sighting)) ?? `F${++last}`;
    ids.set(fingerprint(sighting), id);
    const twin = merged.get(id);
    const found = twin ? combine(twin, sighting) : sighting;
    const waived = earlier.some((finding) => finding.id === id && finding.status === 'waived');
    merged.set(id, { ...found, id, status: waived ? 'waived' : firstStatus(found), judgment: null });
  }
  return [...merged.values()];
}

type Described = Omit<Sighting, 'repeats'>;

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
export function track(run: Run, found: readonly Finding[], review: number): TrackedFinding[] {
  const tracked = new Map(run.findings.map((finding) => [finding.id, finding]));
  for (const finding of found) {
    const { appearances = 0, valid_in = [] } = tracked.get(finding.id) ?? {};
    const blocks = finding.source !== 'verification' && (finding.status === 'open' || finding.status === 'valid');
    tracked.set(finding.id, {
      ...finding,
      appearances: appearances + Number(blocks),
      valid_in: blocks && finding.status === 'valid' ? [...valid_in, review] : valid_in,
    });
  }
  return [...tracked.values()];
}

/** A missing requirement can be dismissed only as a false positive, or by a scope change that a person recorded. */
export function isUpheld(run: Run, finding: Finding, judgment: Judgment): boolean {
  if (judgment.valid) return true;
  if (finding.category !== 'scope' || judgment.ground === 'false_positive') return false;
  return !scopeChangesOf(run).some((change) => change.id === judgment.user_approval);
}

/** A finding as it leaves the state machine. */
export function published(tracked: TrackedFinding): Finding {
  const { id, source, status, judgment, severity, title, category, file, line, detail } = tracked;
  return { id, source, status, judgment, severity, title, category, file, line, detail };
}

export function listFindings(findings: readonly Finding[]): string {
  const named = findings
    .slice(0, 10)
    .map(({ id, title, file }) => `${id} "${clip(title, 200)}"${file ? ` in ${file}` : ''}`);
  return [...named, ...(findings.length > 10 ? [`and ${findings.length - 10} more`] : [])].join(', ');
}
