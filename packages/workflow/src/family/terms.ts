// What each child may do, given all of them as they are now: the order of work, the slots and the barrier.
import { isDeepStrictEqual } from 'node:util';
import { addUsage, clip, isFinished, NO_USAGE, type ChildReport, type Neighbour, type Terms } from '@slipway/contracts';
import { allowanceOf, reservedBy } from '../budget';
import { planIsSettled } from '../rules';
import type { Run } from '../run';
import { summarize } from '../summary';
import { baseOf, commandsOf, headOf, known, stands } from '../view';
import { shareOf } from './share';
import { siblingsOf } from './view';

export interface Household {
  parent: Run;
  /** By name. */
  children: ReadonlyMap<string, Run>;
  /** As `providersOf` gives them. */
  providers: ReadonlyMap<string, string[]>;
}

export const NO_TERMS: Terms = {
  branch: null,
  share: null,
  providers: [],
  slot: false,
  last_look: false,
  publish: false,
  commit: true,
  siblings: [],
  budget: { usd: null, spent: NO_USAGE },
};

/** Its head is rebased, verified and approved. */
function isAccepted({ state, publishing, evidence, findings, adopting, delivery }: Run): boolean {
  const sound = Boolean(evidence.review?.approved && evidence.verification?.passed) && !findings.some(stands);
  const isFinal = publishing.prepared && (evidence.is_candidate || delivery !== null);
  return sound && isFinal && adopting === null && state !== 'failed' && state !== 'cancelled';
}

function canBeBuiltOn(child: Run): boolean {
  return isAccepted(child) || (child.state === 'failed' && child.evidence.change?.files.length === 0);
}

export function reportOf(child: Run): ChildReport {
  const prepared = child.inspection !== null && child.stop === null;
  const begun = child.publishing.own_heads.length > 0 && { publishing: true };
  return { summary: summarize(child), prepared, accepted: canBeBuiltOn(child), ...begun, delivery: child.delivery };
}

export function termsOf(child: Run): Terms {
  return known(child.parent, 'parent').terms;
}

function asNeighbour(child: Run): Neighbour {
  const head = headOf(child);
  const said = child.checkpoints.flatMap(({ work }) => (work ? [work.summary, work.notes] : []));
  return {
    repo: child.repo,
    base: baseOf(child),
    at: child.delivery ? { sha: head.sha, bundle: null } : head,
    setup: commandsOf(child).setup,
    confinement: child.settings.confinement,
    summary: clip(said.filter(Boolean).join('\n'), 4000),
  };
}

/** Null while one of them has no commit to build on. */
function providersFor({ children, providers }: Household, name: string): Run[] | null {
  const runs = (providers.get(name) ?? []).map((provider) => known(children.get(provider), `child ${provider}`));
  return runs.every(canBeBuiltOn) ? runs : null;
}

/** Those that are still to be published, in merge order, if every one of them is ready; and else none. */
function atBarrier(household: Household): Run[] {
  const { parent, children, providers } = household;
  const waiting = [...providers.keys()].flatMap((name) => {
    const child = known(children.get(name), `child ${name}`);
    return child.delivery || parent.children.some((one) => one.name === name && one.left_out) ? [] : [{ name, child }];
  });
  const ready = waiting.every(({ name, child }) => {
    if (child.stop !== null || !isAccepted(child)) return false;
    const verifiedWith = termsOf(child).providers.map(({ at }) => at.sha);
    return isDeepStrictEqual(
      verifiedWith,
      providersFor(household, name)?.map((provider) => headOf(provider).sha),
    );
  });
  return ready && parent.stop === null ? waiting.map(({ child }) => child) : [];
}

/** It changes with every job of a sibling, so it is kept up only where it can matter. */
export function budgetFor({ parent, children }: Household, child: Run, slot: boolean, shared_by = 1): Terms['budget'] {
  const { usd, tokens } = allowanceOf(parent);
  if (!slot || (usd === null && tokens === null)) return termsOf(child).budget;
  const others = [parent, ...children.values()].filter((other) => other !== child);
  const spent = others.map(({ cost }) => cost).reduce(addUsage);
  return { usd: parent.budget_usd, spent, reserved: others.map(reservedBy).reduce(addUsage), shared_by };
}

/** How many children can work at once just now. Else the first to start would reserve the whole budget. */
function countWorkers(household: Household): number {
  const { parent, children } = household;
  const unfinished = [...children].filter(([, run]) => run.stop === null && !isAccepted(run));
  const able = unfinished.filter(([name]) => providersFor(household, name) !== null);
  return Math.min(able.length, parent.settings.limits.parallel_repos);
}

export function termsOfRepo(household: Household, child: Run): Terms {
  const { parent, children } = household;
  const { name } = child.repo;
  const now = termsOf(child);
  const share = now.share ?? (parent.plan && planIsSettled(parent) ? shareOf(parent, parent.plan, name) : null);
  const providers = share && providersFor(household, name);

  const held = [...children.values()].filter((other) => termsOf(other).slot && !isFinished(other.state)).length;
  const hasWork = providers !== null && child.stop === null && !isAccepted(child);
  const slot = hasWork && (now.slot || held < parent.settings.limits.parallel_repos);

  const ready = isAccepted(child) ? atBarrier(household) : [];
  const publish = ready[0] === child && ready.every((other) => termsOf(other).last_look);
  // Once one of them takes its last look, the set is no longer ready, and yet the others have to take theirs.
  const looking = isAccepted(child) && [...children.values()].some((other) => termsOf(other).last_look);
  return {
    branch: {
      name: known(parent.proposed_branch, 'branch'),
      settled: parent.target !== null,
      build: parent.answers.branch_exists?.choice === 'build',
    },
    share,
    providers: providers?.map(asNeighbour) ?? now.providers,
    slot,
    last_look: now.last_look || ready.length > 0 || looking,
    publish,
    siblings: publish ? siblingsOf(parent) : now.siblings,
    commit: true,
    budget: budgetFor(household, child, slot, countWorkers(household)),
  };
}
