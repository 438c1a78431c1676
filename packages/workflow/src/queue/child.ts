// What a queue gives each feature's run.
import { isFinished, ROLES, type FactData, type Settings, type Terms } from '@slipway/contracts';
import { budgetFor, NO_TERMS, termsOf, type Household } from '../family/terms';
import { branchName, instructionIdentity } from '../naming';
import type { Run } from '../run';
import { known } from '../view';
import { foundationsOf } from './features';

export function settingsOfFeature({ settings, options, queue }: Run): Settings {
  const { review_rounds = Infinity, models = {} } = known(queue, 'queue').wishes;
  const agents = { ...settings.agents };
  for (const role of ROLES) if (models[role] && !options.model) agents[role] = { ...agents[role], model: models[role] };
  return {
    ...settings,
    agents,
    limits: { ...settings.limits, review_rounds: Math.min(review_rounds, settings.limits.review_rounds) },
  };
}

export function featureCreation(run: Run, name: string): FactData<'run.created'> {
  const { text, criteria } = known(
    run.queue?.features.find(({ id }) => id === name),
    `feature ${name}`,
  );
  const { mode, base, branch } = run.options;
  // In lite mode the features follow one another on one branch.
  const [below, ...others] = mode === 'full' ? foundationsOf(run, name) : [];
  const own = mode === 'full' &&
    branch !== undefined && { branch: `${branch}-${branchName(name).replace(/^\w+\//, '')}` };
  return {
    assignment: { kind: 'instruction', text, identity: instructionIdentity(text), plan: null, criteria },
    repo: run.repo,
    options: { ...run.options, ...own, ...(below && { base: below.branch }) },
    workflow: run.workflow,
    settings: settingsOfFeature(run),
    parent: { id: run.id, name, of: 'features', terms: NO_TERMS },
    ...(below && {
      stack: { queue_base: base ?? null, below: below.commit, merge: others.map(({ commit }) => commit) },
    }),
  };
}

/** Features that are resumed together take turns. */
export function termsOfFeature(household: Household, child: Run): Terms {
  const now = termsOf(child);
  const free = ![...household.children.values()].some((other) => termsOf(other).slot && !isFinished(other.state));
  const slot = child.stop === null && (now.slot || free);
  const commit = household.parent.queue?.wishes.auto_commit ?? true;
  return { ...now, slot, publish: slot, commit, budget: budgetFor(household, child, slot) };
}
