// An approval counts only if every lens was shown every file of the change.
import { clip, jobKey, type Change, type Lens, type OpaqueFile } from '@slipway/contracts';
import { fact } from '../../engine/fact';
import { required } from '../../engine/state';
import { paused, record, type Move } from '../../engine/step';
import type { Coverage } from '../evidence';
import { headOf } from '../head';
import type { ChangeRun } from '../state';
import { lensesOf, reviewUnitsOf } from './lenses';

/** What the reports on the head add up to. A file that was cut into slices counts once every slice was shown. */
export function coverageOf(run: ChangeRun): Coverage {
  const change = required(run.evidence.change, 'change');
  const shownIn = new Map(run.evidence.reports.map(({ key, shown }) => [key, shown]));
  const units = reviewUnitsOf(run, change);
  const filesOf = (lens: Lens): string[] => {
    const whole = new Map<string, boolean>();
    for (const { purpose, part } of units.filter((unit) => unit.lens === lens)) {
      const shown = new Set(shownIn.get(jobKey(purpose))?.files);
      for (const path of part.files) whole.set(path, (whole.get(path) ?? true) && shown.has(path));
    }
    return [...whole].flatMap(([path, isWhole]) => (isWhole ? [path] : []));
  };
  const opaque = units.flatMap(({ purpose }) => shownIn.get(jobKey(purpose))?.opaque ?? []);
  const summarised = units.flatMap(({ purpose }) => shownIn.get(jobKey(purpose))?.summarised ?? []);
  return {
    ...(summarised.length > 0 && { summarised: [...new Set(summarised)] }),
    shown: Object.fromEntries(lensesOf(run, change).map((lens) => [lens, filesOf(lens)])),
    opaque: [...new Map<string, OpaqueFile>(opaque.map((file) => [file.path, file])).values()],
  };
}

/** The files of `change` that one of `lenses` was not shown. */
export function unseenFiles(change: Change, coverage: Coverage | null, lenses: readonly Lens[]): string[] {
  const shown = lenses.map((lens) => new Set(coverage?.shown[lens]));
  return change.files
    .map(({ path }) => path)
    .filter((path) => shown.length === 0 || !shown.every((seen) => seen.has(path)));
}

/** The first release recorded no coverage. Its approval counts only if the commit may be pushed already. */
export function isCovered(run: ChangeRun): boolean {
  const { change, review } = run.evidence;
  if (!change || !review) return false;
  if (review.coverage === null) return run.delivery !== null || run.publishing.own_heads.includes(headOf(run).sha);
  return unseenFiles(change, review.coverage, review.lenses).length === 0;
}

/** What has to happen before an approval of the head can be acted on, if anything. */
export function requireCoverage(run: ChangeRun, change: Change): Move | null {
  const { coverage } = required(run.evidence.review, 'review');
  const unseen = unseenFiles(change, coverage, lensesOf(run, change));
  if (unseen.length === 0 || (coverage === null && isCovered(run))) return null;
  if (run.rounds.review <= run.settings.limits.review_rounds)
    return record(fact('review.discarded', { commit: headOf(run).sha, unseen }));
  const reason = `Reviewers were not shown ${clip(unseen.join(', '), 500)}. Run the same version of every service.`;
  return paused(reason, { type: 'resume', run_id: run.id });
}
