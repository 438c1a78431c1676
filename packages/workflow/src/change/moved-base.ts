// A change is held to the configuration and the written rules of its base, wherever that base has moved.
import { changedPaths, clip, type Finding, type MovedRules } from '@slipway/contracts';
import picomatch from 'picomatch';
import { fact, type Fact } from '../engine/fact';
import { required } from '../engine/state';
import { addRiskRules } from '../task-folder/contract';
import { provenFinding, type NewFinding } from './findings';
import { baseOf } from './head';
import type { ChangeRun } from './state';

/** The commit whose rules the run has. */
export function rulesAt(run: ChangeRun): string {
  return run.rules_base ?? required(run.inspection, 'inspection').base;
}

/**
 * The commit whose rules the run should have. A run that starts on somebody's branch, or at a task folder's old base,
 * takes them from the base branch all the same, so that neither can loosen them.
 */
export function rulesWantedAt(run: ChangeRun): string {
  return baseOf(run) === run.target?.base ? required(run.inspection, 'inspection').base : baseOf(run);
}

export function readRules({ contract }: ChangeRun, rules: MovedRules | undefined): Fact[] {
  if (!rules) return [];
  return [fact('rules.read', rules), ...(contract?.drawn ? addRiskRules(contract.drawn, rules.config.risk) : [])];
}

/** Agents' edits to files that only the new base protects. The gate on protected files judged them by the old base. */
export function newlyProtectedEdits({ rules_base, inspection, checkpoints, evidence }: ChangeRun): NewFinding[] {
  if (rules_base === null) return [];
  const globs = (inspection?.config.protected ?? []).map((glob) => glob.replace(/^\.?\/|\/$/g, ''));
  const patterns = globs.flatMap((glob) => (['', '.'].includes(glob) ? ['**'] : [glob, `${glob}/**`]));
  const isProtected = picomatch(patterns, { dot: true, nocase: true, nonegate: true });
  // A commit that moved the base is left out. It resolved a conflict under the newer rules already,
  // and it lists every file that it carried over, a person's too.
  const edits = checkpoints.filter(({ base }, index) => base === (checkpoints[index - 1]?.base ?? base));
  const written = new Set(edits.flatMap(({ work }) => work?.changed_files ?? []));
  const paths = changedPaths(evidence.change?.files ?? []).filter((path) => written.has(path) && isProtected(path));
  if (paths.length === 0) return [];
  const list = paths.join(', ');
  const title = clip(`Agents changed ${list}, which the base now protects`, 200);
  const detail = `No agent may change these again: ${list}. Take the edits out yourself, or waive this finding.`;
  return [provenFinding('proof', { title, category: 'scope', detail })];
}

export function isAboutProtectedFiles({ source, category }: Finding): boolean {
  return source === 'proof' && category === 'scope';
}
