// What a parent says of children that have stopped.
import { clip } from '@slipway/contracts';
import type { Stop } from '../engine/step';
import { hasStopped, type Child, type ParentRun } from './state';

/** The blocker of each child, in about 2000 characters for all. `placeOf` says where a person finds the child. */
export function describeStops(children: readonly Child[], placeOf: (child: Child) => string): string {
  const maxLength = Math.max(60, Math.floor(2000 / children.length));
  const blockerOf = ({ report }: Child): string => clip(report?.summary.result?.blocker ?? '', maxLength);
  return children.map((child) => `${child.name} (${placeOf(child)}): ${blockerOf(child)}`).join(' ');
}

/** The first question that a child has, as its parent's own. */
export function relayQuestion(run: ParentRun): Stop | null {
  for (const { name, run_id, report } of run.children.filter(hasStopped)) {
    const question = report?.summary.question;
    if (question) return { type: 'ask', question: { ...question, text: `${name}: ${question.text}`, child: run_id } };
  }
  return null;
}
