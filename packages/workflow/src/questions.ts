import type { Question } from '@slipway/contracts';
import { fingerprintOf } from './about';
import { fact, record, type Move } from './move';
import type { Run } from './run';

export const ABORT = { id: 'abort', label: 'End the run' };

/** Asks a person, unless the run is autonomous and there is a default to take. */
export function ask(run: Run, question: Question, byDefault: string | null): Move {
  if (!run.options.autonomous || byDefault === null) return { type: 'ask', question };
  return record(fact('question.answered', { question: question.id, choice: byDefault, value: null, by_default: true }));
}

export function howToAnswer(run: Run, question: Question): string {
  const fingerprint = fingerprintOf(run, question);
  const about = fingerprint ? ` --about ${fingerprint}` : '';
  if (question.id === 'approve_plan')
    return `slipway approve ${run.id} [--plan FILE]${about}, or slipway reject ${run.id} --reason TEXT${about}`;
  return question.choices
    .map((choice) => `slipway answer ${run.id} ${choice.id}${choice.value ? ` --value ${choice.value}` : ''}${about}`)
    .join(', or ');
}
