import type { Check } from '@slipway/contracts';

/** Holds when each thing that was asked about has exactly one answer. */
export function answersEach(asked: readonly { id: string }[], answered: readonly string[]): Check[] {
  return asked.map(({ id }) => {
    const times = answered.filter((other) => asAsked(asked, other) === id).length;
    const note = times === 1 ? 'It has one answer.' : `It has ${times} answers: give exactly one, with the id "${id}".`;
    return { item: id, ok: times === 1, note };
  });
}

/** The id as it was asked, since models answer "VC-1" for "vc-1". */
export function asAsked(asked: readonly { id: string }[], answered: string): string {
  return asked.find(({ id }) => id.toLowerCase() === answered.toLowerCase())?.id ?? answered;
}
