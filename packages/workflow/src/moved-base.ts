// A change is held to the configuration and the written rules of its base, wherever that has moved.
import { isDeepStrictEqual } from 'node:util';
import { changedPaths, clip, type Finding, type MovedRules } from '@slipway/contracts';
import picomatch from 'picomatch';
import { established, type Sighting } from './accept/findings';
import { allRules } from './contract/risk';
import { fact, type Fact } from './move';
import type { Run } from './run';
import { baseOf, known } from './view';

/** The commit whose rules the run has. */
export function rulesAt(run: Run): string {
  return run.rules_base ?? known(run.inspection, 'inspection').base;
}

/**
 * The commit whose rules it should have. A run that starts on somebody's branch, or at a task folder's old base, takes
 * them from the base branch all the same, as neither may loosen them.
 */
export function rulesWantedAt(run: Run): string {
  return baseOf(run) === run.target?.base ? known(run.inspection, 'inspection').base : baseOf(run);
}

export function readRules({ contract }: Run, rules: MovedRules | undefined): Fact[] {
  if (!rules) return [];
  const read = fact('rules.read', rules);
  if (!contract?.drawn) return [read];
  // The declared tier stays, so a change that is now above it goes back to be planned and approved.
  const drawn = { ...contract.drawn, riskTierRules: allRules(rules.config.risk, contract.drawn.riskTierRules) };
  return isDeepStrictEqual(drawn, contract.drawn) ? [read] : [read, fact('contract.drawn', { contract: drawn })];
}

/** The gate on protected files saw the agents' work under the rules of an earlier base. */
export function protectedSince({ rules_base, inspection, checkpoints, evidence }: Run): Sighting[] {
  if (rules_base === null) return [];
  const globs = (inspection?.config.protected ?? []).map((glob) => glob.replace(/^\.?\/|\/$/g, ''));
  const patterns = globs.flatMap((glob) => (['', '.'].includes(glob) ? ['**'] : [glob, `${glob}/**`]));
  const isProtected = picomatch(patterns, { dot: true, nocase: true, nonegate: true });
  // Work that moved the base resolved a conflict under the newer rules, and lists all that it carried over, a person's files too.
  const edits = checkpoints.filter(({ base }, index) => base === (checkpoints[index - 1]?.base ?? base));
  const written = new Set(edits.flatMap(({ work }) => work?.changed_files ?? []));
  const paths = changedPaths(evidence.change?.files ?? []).filter((path) => written.has(path) && isProtected(path));
  if (paths.length === 0) return [];
  const title = clip(`Agents changed ${paths.join(', ')}, which the base now protects`, 200);
  const detail = `No agent may change these again: ${paths.join(', ')}. Take the edits out yourself, or waive this finding.`;
  return [established('proof', { title, category: 'scope', detail })];
}

export function isAboutProtectedFiles({ source, category }: Finding): boolean {
  return source === 'proof' && category === 'scope';
}
