import { count, toleratedIn, type ReplacedCommand, type RunReport } from '@slipway/contracts';

const NAMES = { verify: 'test command', setup: 'set-up', check: 'checks' } as const;

/** Such as "test command and checks". */
export function namesOf(replaced: readonly ReplacedCommand[]): string {
  return new Intl.ListFormat('en-GB').format(new Set(replaced.map(({ purpose }) => NAMES[purpose])));
}

/** What the commit's status says. A forge shows 140 characters of it. */
export function statusOf({
  replaced_commands: replaced,
  verification,
}: Pick<RunReport, 'replaced_commands' | 'verification'>): string {
  const tolerated = toleratedIn(verification);
  if (tolerated) {
    const also = replaced.length > 0 ? ` This run replaced the ${namesOf(replaced)}.` : '';
    return `Review approved. Tolerated: ${count(tolerated.count, 'failing test')} that the base has too.${also}`;
  }
  return replaced.length === 0
    ? 'The tests passed on this commit, and review approved it.'
    : `This run replaced the repository's ${namesOf(replaced)}. What ran instead passed, and review approved.`;
}
