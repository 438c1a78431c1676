// What a parent asks when children have stopped, and no other can get any further.
import { clip } from '@slipway/contracts';
import { budgetStop } from '../budget';
import type { Stop } from '../move';
import { ABORT } from '../questions';
import type { Child, Run } from '../run';
import { hasEndedBadly, hasStopped, providersOf, repoNamed } from './view';

export function whyStopped(run: Run, children: readonly Child[]): string {
  const share = Math.max(60, Math.floor(2000 / children.length));
  return children
    .map(
      ({ name, report }) =>
        `${name} (${run.queue ? `run ${report?.summary.id}` : repoNamed(run, name).location}): ${clip(report?.summary.result?.blocker ?? '', share)}`,
    )
    .join(' ');
}

export function isReady({ report }: Child): boolean {
  return report?.summary.state === 'ready' || report?.summary.state === 'completed';
}

/** The children that could be delivered without the rest. A provider that had nothing to change holds nobody back. */
export function deliverable(run: Run): Child[] {
  const providers = providersOf(run);
  const sound = run.children.filter((child) => isReady(child) || (hasEndedBadly(child) && child.report?.accepted));
  return sound.filter(
    (child) => isReady(child) && providers.get(child.name)?.every((name) => sound.some((other) => other.name === name)),
  );
}

export function relayQuestion(run: Run): Stop | null {
  for (const { name, run_id, report } of run.children.filter(hasStopped)) {
    const question = report?.summary.question;
    if (question) return { type: 'ask', question: { ...question, text: `${name}: ${question.text}`, child: run_id } };
  }
  return null;
}

export function askAboutStopped(run: Run, ready: readonly Child[]): Stop {
  const stopped = run.children.filter(hasStopped);
  const names = (children: readonly Child[]): string => children.map(({ name }) => name).join(', ');
  const choices = [
    { id: 'resume', label: `Go on with ${names(stopped)}` },
    ...(ready.length > 0 ? [{ id: 'deliver', label: `Deliver only ${names(ready)}, and leave the rest out` }] : []),
    ABORT,
  ];
  return (
    relayQuestion(run) ??
    budgetStop(run) ?? {
      type: 'ask',
      question: { id: 'child_stopped', text: `Stopped in ${whyStopped(run, stopped)}`, choices },
    }
  );
}
