// Which faults a seed stands for, and how each is done.
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { WORKERS } from '../support/cluster';
import type { Member } from '../support/members';

/**
 * `kill` ends a process and leaves its children running. `crash` ends the children too, and `erase` also deletes the
 * process's folder. `drain` is SIGTERM, and `freeze` is SIGSTOP.
 */
export type FaultKind = 'kill' | 'crash' | 'erase' | 'drain' | 'freeze';

export interface Fault {
  /** The fault starts when this run is submitted, so a slow machine gets no more faults per run than a fast one. */
  atRun: number;
  delayMs: number;
  service: string;
  /** Which of the service's processes, as a share of their number. */
  which: number;
  kind: FaultKind;
  /** How long the process stays frozen, or dead. */
  lastsMs: number;
}

export const LEASE_S = 6;

const each = (service: string, ...kinds: FaultKind[]) => kinds.map((kind) => ({ service, kind }));

/** Each round of faults has all of these in a new order, so that even a short test meets every one. */
export const FAULT_TYPES = [
  ...each('nats', 'crash', 'freeze'),
  ...each('postgres', 'crash', 'freeze'),
  ...each('coordinator', 'kill', 'drain', 'freeze'),
  ...WORKERS.flatMap((worker) => each(worker, 'crash', 'freeze')),
  ...each('coder', 'kill', 'erase', 'drain'),
  ...each('reviewer', 'erase'),
  ...each('delivery', 'kill', 'erase'),
];

/** Spreads whole rounds over the runs `first` to `last`, and erases the JetStream store once, in the middle half. */
export function planFaults(seed: string, rounds: number, first: number, last: number): Fault[] {
  let draws = 0;
  const random = () => createHash('sha256').update(`${seed}/${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const shuffled = () =>
    FAULT_TYPES.map((type) => ({ type, place: random() })).toSorted((one, other) => one.place - other.place);
  const types = Array.from({ length: rounds }, shuffled).flatMap((round) => round.map(({ type }) => type));
  types.splice(Math.floor(types.length * (0.25 + random() / 2)), 0, { service: 'nats', kind: 'erase' });
  return types.map((type, index) => ({
    ...type,
    atRun: first + Math.floor((index * (last - first + 1)) / types.length),
    delayMs: Math.round(random() * 1500),
    which: random(),
    // About half of the freezes outlast a lease.
    lastsMs: Math.round(type.kind === 'freeze' ? 1000 + random() * LEASE_S * 2000 : random() * 3000),
  }));
}

/** Resolves when the member is at work again. */
export async function applyFault({ kind, lastsMs }: Fault, member: Member): Promise<void> {
  if (kind === 'freeze') return member.freeze(lastsMs);
  if (kind === 'crash' || kind === 'erase') await member.killTree();
  else await member.kill(kind === 'drain' ? 'SIGTERM' : 'SIGKILL');
  if (kind === 'erase') member.eraseDisk();
  await sleep(lastsMs);
  await member.start();
}
