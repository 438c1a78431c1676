// Events that pass between a parent and its children.
import { addUsage, NO_USAGE, type Neighbour } from '@slipway/contracts';
import { waitsForChildren } from '../family/view';
import type { Child, Run } from '../run';
import { known } from '../view';
import type { Changes, Named } from './changes';

export function withChild(run: Run, name: string, changes: Partial<Child>): Pick<Run, 'children'> {
  return { children: run.children.map((child) => (child.name === name ? { ...child, ...changes } : child)) };
}

const commitsOf = (providers: readonly Neighbour[]): string => providers.map(({ at }) => at.sha).join();

export const familyChanges: Changes<Named<'child' | 'branch' | 'queue'> | 'run.directed'> = {
  'branch.proposed': (run, { branch }) => ({
    proposed_branch: branch,
    children: run.children.map((child) => ({ ...child, inspection: null })),
  }),
  'child.started': (run, { name, run_id }) => {
    const earlier = run.children.find((child) => child.name === name);
    const rounds = { ...run.rounds, features: run.rounds.features + 1 };
    const started = [...run.started, name];
    if (!earlier)
      return {
        rounds,
        started,
        children: [...run.children, { name, run_id, inspection: null, report: null, left_out: false, linked: false }],
      };
    // It takes the place of one that ended badly, whose cost stays on the bill.
    return {
      rounds,
      started,
      ...withChild(run, name, { run_id, report: null }),
      cost: addUsage(run.cost, earlier.report?.summary.cost ?? NO_USAGE),
    };
  },
  'queue.revised': (run, { assignment, restarted = [], ...queue }) => ({
    assignment,
    queue,
    cost: run.children
      .filter(({ name }) => restarted.includes(name))
      .reduce((cost, { report }) => addUsage(cost, report?.summary.cost ?? NO_USAGE), run.cost),
    children: run.children
      .filter(({ name }) => !restarted.includes(name))
      .map((child) => {
        const wanted = queue.features.some(({ id, done }) => id === child.name && !done);
        return { ...child, left_out: !wanted && child.report?.summary.state !== 'completed' };
      }),
  }),
  'child.inspected': (run, { name, inspection }) => withChild(run, name, { inspection }),
  'child.changed': (run, { name, ...report }) => {
    const before = run.children.find((child) => child.name === name)?.report?.summary;
    const moved = before?.state !== report.summary.state || before.next !== report.summary.next;
    return { ...withChild(run, name, { report }), ...(moved && waitsForChildren(run) && { stop: null }) };
  },
  'child.spent': (run, { cost }) => ({ cost: addUsage(run.cost, cost) }),
  'child.linked': (run, { name }) => withChild(run, name, { linked: true }),

  'run.directed': (run, changed) => {
    const parent = known(run.parent, 'parent');
    const before = parent.terms;
    const terms = { ...before, ...changed };
    return {
      parent: { ...parent, terms },
      ...(terms.branch?.name !== before.branch?.name && { inspection: null }),
      ...(commitsOf(terms.providers) !== commitsOf(before.providers) && {
        evidence: { ...run.evidence, verification: null },
      }),
      ...(terms.last_look && !before.last_look && { publishing: { ...run.publishing, prepared: false } }),
    };
  },
};
