// A pull request's body as agents get it.
import { headingsOf } from '@slipway/plans';
import { partsOf } from './parts';
import { REVISION_PART } from './revision-text';

const REPORTS = /^(Evidence|Findings that were \w+|Residual risks)$/;
const FOOTER = /^---\s+Made by coding agents under Slipway\..*$/m;

/** Without what Slipway has reported of earlier commits, which a reviewer should not take for evidence of this one. */
export function withoutReports(body: string): string {
  return partsOf(body).reduceRight((rest, { run, intact }) => {
    if (!intact) return rest;
    const sections = run === REVISION_PART ? [] : headingsOf(intact.text.replace(FOOTER, ''), 6);
    const kept = sections.filter(({ heading }) => !REPORTS.test(heading)).map(({ text }) => text.trim());
    return rest.slice(0, intact.start) + kept.join('\n\n') + rest.slice(intact.end);
  }, body);
}
