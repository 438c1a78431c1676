// How far each feature of a queue has got.
import type { Feature, RunDetail } from '@slipway/contracts';
import { required } from '../engine/state';
import { hasStopped } from '../parent/state';
import type { QueueRun } from './state';

export type FeatureState = NonNullable<RunDetail['features']>[number];

export function featuresOf({ queue, children }: QueueRun): FeatureState[] {
  const features = new Map(queue.features.map((feature) => [feature.id, feature]));
  const started = new Map(children.map((child) => [child.name, child]));
  const states = new Map<string, FeatureState>();

  const statusOf = ({ id, done, depends_on }: Feature): FeatureState['status'] => {
    const child = started.get(id);
    if (done || child?.report?.summary.state === 'completed') return 'done';
    if (child) return child.left_out || hasStopped(child) ? 'stopped' : 'running';
    return depends_on.some((other) => ['stopped', 'held'].includes(stateOf(other).status)) ? 'held' : 'pending';
  };
  const computeState = (feature: Feature): FeatureState => {
    const child = started.get(feature.id);
    const delivery = child?.report?.delivery;
    const delivered = delivery ? { branch: delivery.branch, commit: delivery.commit } : feature.delivered;
    return { ...feature, delivered, status: statusOf(feature), run: child?.run_id ?? null };
  };
  const stateOf = (id: string): FeatureState => {
    const state = states.get(id) ?? computeState(required(features.get(id), `feature ${id}`));
    states.set(id, state);
    return state;
  };
  return [...features.keys()].map(stateOf);
}

/** The deliveries that a feature starts from: those of its dependencies that no other dependency holds already. */
export function startingPointsOf(run: QueueRun, id: string): NonNullable<Feature['delivered']>[] {
  const features = new Map(featuresOf(run).map((feature) => [feature.id, feature]));
  const deliveredDependencies = (name: string): FeatureState[] =>
    (features.get(name)?.depends_on ?? []).flatMap((other) => features.get(other) ?? []).filter((one) => one.delivered);
  const direct = deliveredDependencies(id);
  const indirect = new Set(direct.flatMap((one) => deliveredDependencies(one.id)));
  for (const one of indirect) deliveredDependencies(one.id).forEach((other) => indirect.add(other));
  return direct.flatMap((one) => (one.delivered && !indirect.has(one) ? [one.delivered] : []));
}

/** Features that were delivered, and still read the same, are not done again. */
export function carriedOver(features: readonly Feature[], earlier: readonly Feature[]): Feature[] {
  return features.map((feature) => {
    const delivered = earlier.find(({ id, text }) => id === feature.id && text === feature.text)?.delivered;
    return delivered ? { ...feature, done: true, delivered } : feature;
  });
}
