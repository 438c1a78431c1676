// Which faults a seed stands for, and how each is done.
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { WORKERS } from '../support/cluster';
import type { Member } from '../support/members';

/** `kill` leaves the process's children running, `crash` takes them too, and `erase` its disk as well. `drain` is SIGTERM. */
export type Harm = 'kill' | 'crash' | 'erase' | 'drain' | 'freeze';

export interface Fault {
  /** It is set off when this run is submitted, so a slow machine gets no more faults to a run than a fast one. */
  atRun: number;
  delayMs: number;
  service: string;
  /** Which of the service's processes, as a share of their number. */
  which: number;
  harm: Harm;
  /** How long the process stays frozen, or dead. */
  lastsMs: number;
}

export const LEASE_S = 6;

const each = (service: string, ...harms: Harm[]) => harms.map((harm) => ({ service, harm }));

/** Dealt in a new order again and again, so that even a short test meets every one. */
export const DECK = [
  ...each('nats', 'crash', 'freeze'),
  ...each('postgres', 'crash', 'freeze'),
  ...each('coordinator', 'kill', 'drain', 'freeze'),
  ...WORKERS.flatMap((worker) => each(worker, 'crash', 'freeze')),
  ...each('coder', 'kill', 'erase', 'drain'),
  ...each('reviewer', 'erase'),
  ...each('delivery', 'kill', 'erase'),
];

/** Whole decks, spread over the runs from `first` to `last`, and one loss of the JetStream store in their middle half. */
export function planFaults(seed: string, decks: number, first: number, last: number): Fault[] {
  let draws = 0;
  const random = () => createHash('sha256').update(`${seed}/${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const shuffled = () =>
    DECK.map((card) => ({ card, place: random() })).toSorted((one, other) => one.place - other.place);
  const cards = Array.from({ length: decks }, shuffled).flatMap((deck) => deck.map(({ card }) => card));
  cards.splice(Math.floor(cards.length * (0.25 + random() / 2)), 0, { service: 'nats', harm: 'erase' });
  return cards.map((card, index) => ({
    ...card,
    atRun: first + Math.floor((index * (last - first + 1)) / cards.length),
    delayMs: Math.round(random() * 1500),
    which: random(),
    // About half of the freezes outlast a lease.
    lastsMs: Math.round(card.harm === 'freeze' ? 1000 + random() * LEASE_S * 2000 : random() * 3000),
  }));
}

/** Resolves when the member is at work again. */
export async function inflict({ harm, lastsMs }: Fault, member: Member): Promise<void> {
  if (harm === 'freeze') return member.freeze(lastsMs);
  if (harm === 'crash' || harm === 'erase') await member.killTree();
  else await member.kill(harm === 'drain' ? 'SIGTERM' : 'SIGKILL');
  if (harm === 'erase') member.eraseDisk();
  await sleep(lastsMs);
  await member.start();
}
