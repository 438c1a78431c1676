import { FORMAT_VERSION, NO_USAGE, type EventName, type RunFact } from '@slipway/contracts';
import { NO_EVIDENCE, NO_ROUNDS, type Run } from '../run';
import { known } from '../view';
import type { Changes } from './changes';
import { contractChanges, followContract, NEW_CONTRACT } from './contract';
import { evidenceChanges } from './evidence';
import { familyChanges } from './family';
import { jobChanges } from './jobs';
import { steeringChanges } from './steering';
import { workChanges } from './work';

type Later = Exclude<EventName, 'run.created'>;

const CHANGES: Changes<Later> = {
  ...steeringChanges,
  ...jobChanges,
  ...workChanges,
  ...evidenceChanges,
  ...familyChanges,
  ...contractChanges,
};

/** The state after an event. A run's events, folded from null, give its stored state. */
export function evolve(run: Run | null, event: RunFact): Run {
  if (event.name === 'run.created') return created(event);
  const before = known(run, 'first event');
  const after = { ...before, ...changesOf(before, event), sequence: event.sequence };
  return after.contract ? { ...after, ...followContract(after, after.contract, event) } : after;
}

function changesOf<Name extends Later>(run: Run, event: RunFact<Name>): Partial<Run> {
  return CHANGES[event.name](run, event.data);
}

function created({ run_id, sequence, time, data }: RunFact<'run.created'>): Run {
  return {
    version: FORMAT_VERSION,
    id: run_id,
    sequence,
    created_at: time,
    state: 'pending',
    stop: null,
    pausing: null,
    ...data,
    answers: {},
    notes: [],
    waivers: [],
    risks: [],
    cost: NO_USAGE,
    billed: {},
    budget_usd: null,
    jobs: [],
    setbacks: {},
    inspection: null,
    rules_base: null,
    target: null,
    plan: null,
    planning: { reviewed: false, approved: false, rejected_for: null, source: 'input' },
    active: [],
    checkpoints: [],
    adopting: null,
    evidence: NO_EVIDENCE,
    findings: [],
    reviews: 0,
    rounds: NO_ROUNDS,
    publishing: { prepared: false, conflict: null, take_in: null, shared: false, own_heads: [] },
    delivery: null,
    earlier_pushes: data.earlier_pushes ?? [],
    parent: data.parent ?? null,
    routing: data.routing ?? null,
    children: [],
    started: [],
    proposed_branch: null,
    queue: data.queue ?? null,
    stack: data.stack ?? null,
    passed: [],
    envelope: null,
    handoff: null,
    contract: data.workflow.contract && !data.queue ? NEW_CONTRACT : null,
  };
}
