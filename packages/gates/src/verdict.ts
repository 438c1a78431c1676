import { type Check, count, isBlocking, type ReportedFinding, type Verdict } from '@slipway/contracts';
import { fail, pass } from './check';

interface Report {
  verdict: Verdict;
  findings: readonly Pick<ReportedFinding, 'severity' | 'category' | 'title'>[];
}

export function verdictConsistent({ verdict, findings }: Report): Check[] {
  const blocking = findings.filter(isBlocking);
  if (verdict !== 'APPROVED') {
    if (blocking.length > 0)
      return [pass('verdict', `${verdict} rests on ${count(blocking.length, 'blocking finding')}.`)];
    const remedy = 'Report what must change as a CRITICAL, IMPORTANT or scope finding, or give the verdict APPROVED.';
    return [fail('verdict', `The verdict is ${verdict}, but no finding blocks. ${remedy}`)];
  }
  if (blocking.length === 0) return [pass('verdict', 'APPROVED, and no finding blocks.')];
  return blocking.map(({ title, severity, category }) => {
    const kind = category === 'scope' ? 'a scope finding, which blocks at any severity' : `${severity}, which blocks`;
    return fail(
      title,
      `The verdict is APPROVED, but "${title}" is ${kind}. Change the verdict, unless the finding itself is wrong.`,
    );
  });
}
