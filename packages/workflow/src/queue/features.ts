// How each feature of a queue stands.
import { isDeepStrictEqual } from 'node:util';
import type { Feature, RunDetail } from '@slipway/contracts';
import { hasStopped } from '../family/view';
import type { Run } from '../run';
import { known } from '../view';

export type Standing = NonNullable<RunDetail['features']>[number];

export function featuresOf({ queue, children }: Run): Standing[] {
  const features = new Map(known(queue, 'queue').features.map((feature) => [feature.id, feature]));
  const started = new Map(children.map((child) => [child.name, child]));
  const standings = new Map<string, Standing>();
  const statusOf = ({ id, done, depends_on }: Feature): Standing['status'] => {
    const child = started.get(id);
    if (done || child?.report?.summary.state === 'completed') return 'done';
    if (child) return child.left_out || hasStopped(child) ? 'stopped' : 'running';
    return depends_on.some((other) => ['stopped', 'held'].includes(standingOf(other).status)) ? 'held' : 'pending';
  };
  const standingOf = (id: string): Standing => {
    const feature = known(features.get(id), `feature ${id}`);
    const child = started.get(id);
    const delivery = child?.report?.delivery;
    const delivered = delivery ? { branch: delivery.branch, commit: delivery.commit } : feature.delivered;
    const standing = standings.get(id) ?? {
      ...feature,
      delivered,
      status: statusOf(feature),
      run: child?.run_id ?? null,
    };
    standings.set(id, standing);
    return standing;
  };
  return [...features.keys()].map(standingOf);
}

/** The deliveries that a feature starts from: those of its dependencies that no other one holds already. */
export function foundationsOf(run: Run, id: string): NonNullable<Feature['delivered']>[] {
  const features = new Map(featuresOf(run).map((feature) => [feature.id, feature]));
  const delivered = (name: string): Standing[] =>
    (features.get(name)?.depends_on ?? []).flatMap((other) => features.get(other) ?? []).filter((one) => one.delivered);
  const direct = delivered(id);
  const beneath = new Set(direct.flatMap((one) => delivered(one.id)));
  for (const one of beneath) delivered(one.id).forEach((other) => beneath.add(other));
  return direct.flatMap((one) => (one.delivered && !beneath.has(one) ? [one.delivered] : []));
}

/** The features whose runs cannot give what is now asked: the text has changed, or what an undelivered one builds on. */
export function outdated(
  runs: ReadonlyMap<string, Run>,
  before: readonly Feature[],
  now: readonly Feature[],
): string[] {
  const open = new Map(now.filter(({ done }) => !done).map((feature) => [feature.id, feature]));
  const isDelivered = (id: string): boolean =>
    runs.get(id)?.state === 'completed' && runs.get(id)?.assignment.text === open.get(id)?.text;
  const isOutdated = ({ id, text, depends_on }: Feature): boolean => {
    const run = runs.get(id);
    if (!run || isDelivered(id)) return false;
    const was = before.find((feature) => feature.id === id && !feature.done);
    if (!was || text !== run.assignment.text || !isDeepStrictEqual(new Set(was.depends_on), new Set(depends_on)))
      return true;
    return depends_on.some((other) => open.has(other) && !isDelivered(other));
  };
  return [...open.values()].filter(isOutdated).map(({ id }) => id);
}

/** Features that were delivered, and still read the same, are not done again. */
export function carriedOver(features: readonly Feature[], earlier: readonly Feature[]): Feature[] {
  return features.map((feature) => {
    const delivered = earlier.find(({ id, text }) => id === feature.id && text === feature.text)?.delivered;
    return delivered ? { ...feature, done: true, delivered } : feature;
  });
}
