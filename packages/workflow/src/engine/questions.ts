import type { Question } from '@slipway/contracts';
import { fact } from './fact';
import type { BaseRun } from './state';
import { record, type Move } from './step';

export const ABORT = { id: 'abort', label: 'End the run' };

/** Asks a person, unless the run is autonomous and there is a default to take. */
export function ask(run: BaseRun, question: Question, defaultChoice: string | null): Move {
  if (!run.options.autonomous || defaultChoice === null) return { type: 'ask', question };
  const answer = { question: question.id, choice: defaultChoice, value: null, by_default: true };
  return record(fact('question.answered', { ...answer, ...(question.job && { job: question.job }) }));
}
