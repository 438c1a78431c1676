// An agent that stops with a question parks its job. The job is queued again once the question has an answer.
import { jobKey, type FactData, type Question } from '@slipway/contracts';
import { ABORT, ask } from './questions';
import { setbackOf } from './setbacks';
import { required, type BaseRun } from './state';
import type { Move, WantedJob } from './step';

const REPLY = { id: 'reply', label: 'Answer it', value: 'TEXT' };
const ASSUME = { id: 'assume', label: 'Let the agent decide, and say what it assumed' };

/** What to do about the first of `jobs` that waits for an answer, or null if none does. */
export function askForAgent(run: BaseRun, jobs: readonly WantedJob[]): Move | null {
  for (const { purpose, label } of jobs) {
    const asked = setbackOf(run, purpose)?.parked?.carry.question;
    if (!asked || asked.answer !== undefined) continue;
    const question: Question = {
      id: 'input_kind',
      text: `The agent of "${label}" asks: ${asked.text}`,
      choices: [REPLY, ASSUME, ABORT],
      job: jobKey(purpose),
    };
    return ask(run, question, ASSUME.id);
  }
  return null;
}

/** The question that a fact answers. Null unless an agent asked it. */
export function answeredQuestion(run: BaseRun, { job }: FactData<'question.answered'>): string | null {
  return job === undefined ? null : (run.setbacks[job]?.parked?.carry.question?.text ?? null);
}

/** The job that asked gets the answer, and every later agent gets a person's answer as a note. */
export function withAnswer(run: BaseRun, answered: FactData<'question.answered'>): Partial<BaseRun> {
  const { job, value: answer } = answered;
  const text = answeredQuestion(run, answered);
  if (job === undefined || text === null) return {};
  const setback = required(run.setbacks[job], 'job that asked');
  const { carry, at } = required(setback.parked, 'job that asked');
  const question = { ...required(carry.question, 'question'), answer };
  return {
    setbacks: { ...run.setbacks, [job]: { ...setback, parked: { at, carry: { ...carry, question } } } },
    notes: answer === null ? run.notes : [...run.notes, `Asked "${text}", the user answered: ${answer}`],
  };
}
