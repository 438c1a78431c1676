// What a run under a contract keeps beyond an ordinary change. A task folder is the same state, as files.
import {
  Contract,
  ContractView,
  FOLDER_STATES,
  isBlocking,
  Phase,
  PHASE_OF,
  type FactData,
  type FolderReading,
  type FolderState,
  type RunFact,
} from '@slipway/contracts';
import * as z from 'zod';

export const ContractState = ContractView.pick({
  state: true,
  moves: true,
  plans_made: true,
  papers: true,
  plan_review: true,
  verifies: true,
}).extend({
  /** The task folder's path, if there is one. */
  folder: z.string().nullable(),
  /** The phase that the run was asked to do. */
  allowed: z.union([Phase, z.literal('all')]),
  /** The contract as a folder gave it, and as Slipway drew it up for the current plan. */
  given: Contract.nullable(),
  drawn: Contract.nullable(),
  /** Files of a real diff that were above an earlier plan's tier. They count for the tier of every later plan. */
  risky_files: z.array(z.string()),
  /** The commit that holds the folder's ticked tasks, if another run made it. */
  taken: z.string().nullable(),
  /** The commit that the folder says that work was built on. */
  taken_base: z.string().nullable().default(null),
  /** The work commit that the folder named when it was last read. */
  named_work: z.string().nullable().default(null),
});
export type ContractState = z.infer<typeof ContractState>;

export const NEW_CONTRACT: ContractState = {
  state: 'DRAFT',
  moves: [],
  plans_made: 0,
  papers: null,
  plan_review: null,
  verifies: null,
  folder: null,
  allowed: 'all',
  given: null,
  drawn: null,
  risky_files: [],
  taken: null,
  taken_base: null,
  named_work: null,
};

/** Whether `state` is `other`, or comes after it. */
export function hasReached(state: FolderState, other: FolderState): boolean {
  return FOLDER_STATES.indexOf(state) >= FOLDER_STATES.indexOf(other);
}

/** Whether the run has moved on since it wrote the folder. Then the folder is brought up to date, and not obeyed. */
export function isAheadOf(run: { id: string; contract: ContractState | null }, { written }: FolderReading): boolean {
  return written?.run === run.id && written.moves < (run.contract?.moves.length ?? 0);
}

export function evolveContract(contract: ContractState, event: RunFact): ContractState {
  switch (event.name) {
    case 'folder.read': {
      const { path, state, contract: given, work, work_base = null } = event.data;
      return { ...contract, folder: path, state, given, drawn: null, taken_base: work_base, named_work: work };
    }
    case 'folder.moved':
      return { ...contract, state: event.data.to, moves: [...contract.moves, { ...event.data, time: event.time }] };
    case 'folder.opened':
      return { ...contract, allowed: event.data.all ? 'all' : (PHASE_OF[contract.state] ?? 'all') };
    case 'folder.emptied':
      return { ...contract, taken: null };
    case 'contract.drawn':
      return { ...contract, drawn: event.data.contract };
    case 'contract.judged':
      return { ...contract, verifies: event.data };
    case 'contract.failed':
      return { ...contract, risky_files: [...contract.risky_files, ...event.data.files] };
    case 'plan.created': {
      const papers = event.data.papers ?? contract.papers;
      return { ...contract, drawn: null, papers, plans_made: contract.plans_made + 1 };
    }
    case 'plan.reviewed':
      return { ...contract, plan_review: planReviewOf(event.data) };
    default:
      return contract;
  }
}

function planReviewOf({
  verdict,
  summary,
  findings: reported,
}: FactData<'plan.reviewed'>): ContractView['plan_review'] {
  const findings = reported.map((one) => ({ title: one.title, detail: one.detail, blocking: isBlocking(one) }));
  return { approved: verdict === 'APPROVED' && !findings.some(({ blocking }) => blocking), summary, findings };
}
