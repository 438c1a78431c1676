import type { Check } from '@slipway/contracts';

/** One check for each item that the agent was asked about, which passes if the item has exactly one answer. */
export function checkEachAnswered(asked: readonly { id: string }[], answered: readonly string[]): Check[] {
  return asked.map(({ id }) => {
    const times = answered.filter((other) => canonicalId(asked, other) === id).length;
    const note = times === 1 ? 'It has one answer.' : `It has ${times} answers: give exactly one, with the id "${id}".`;
    return { item: id, ok: times === 1, note };
  });
}

/** The id as it was asked, since models answer "VC-1" for "vc-1". */
export function canonicalId(asked: readonly { id: string }[], answered: string): string {
  return asked.find(({ id }) => id.toLowerCase() === answered.toLowerCase())?.id ?? answered;
}
