// What a `/slipway` comment asks for, and what that means to a run that waits for a person.
import { orList, type Question } from '@slipway/contracts';
import type { Steering } from './item';
import type { RunView } from './run-view';

/** `change` is any other text: what to change or, to a run that waits, the answer. */
export type Command =
  { type: 'approve' | 'stop' | 'check' | 'help' } | { type: 'reject' | 'answer' | 'resume' | 'change'; text: string };

/** These are commands only when they stand alone: "check that the input is a number" asks for a change. */
const ALONE = { approve: 'approve', approved: 'approve', check: 'check', help: 'help' } as const;
/** Whatever follows: to stop by mistake costs nothing, and to go on by mistake may merge. */
const STOP = /^(please\s+)?(stop|cancel)\b/i;
const WITH_TEXT = { reject: 'reject', answer: 'answer', resume: 'resume', revise: 'change' } as const;

function firstWord(text: string): { word: string; rest: string } {
  const [, word = '', rest = ''] = /^([\w-]+)[.,:;!]*(?:\s+|$)([^]*)$/.exec(text) ?? [];
  return { word: word.toLowerCase(), rest: rest.trim() };
}

function lookUp<Value>(words: Record<string, Value>, word: string): Value | undefined {
  return Object.hasOwn(words, word) ? words[word] : undefined;
}

export function readCommand(typed: string): Command {
  const text = typed.replace(/^[\s,:]+/, '').trim();
  if (STOP.test(text)) return { type: 'stop' };
  const [firstLine = ''] = text.split(/[\r\n]/, 1);
  const alone = lookUp(ALONE, firstLine.toLowerCase().replace(/^please |(,? (please|now|thanks))?[\s.!]*$/g, ''));
  if (alone) return { type: alone };
  const { word, rest } = firstWord(text);
  const type = lookUp(WITH_TEXT, word);
  return type ? { type, text: rest } : { type: 'change', text };
}

/** Text is why the run cannot take the command. */
export function steeringFor(command: Command, stop: NonNullable<RunView['stop']>): Steering | string {
  const { question } = stop;
  const text = 'text' in command ? command.text : '';
  if (question?.id === 'approve_plan') {
    if (command.type === 'approve') return { type: 'approve' };
    if (command.type === 'answer') return answerTo(question, text);
    // Other words, such as "approve, but keep it small", could mean either.
    if (command.type === 'reject' && text !== '') return { type: 'reject', reason: text };
    return 'Comment `/slipway approve` on a line of its own, or `/slipway reject` and the reason.';
  }
  if (command.type === 'approve' || command.type === 'reject') return 'No plan waits for approval.';
  if (question) return answerTo(question, text);
  return command.type === 'check'
    ? 'A run waits for a person: resume it or stop it first.'
    : { type: 'resume', note: text || null };
}

function answerTo({ choices }: Question, text: string): Steering | string {
  const { word, rest } = firstWord(text);
  const named = choices.find(({ id }) => id === word);
  const takesAnyText = choices.some(({ id }) => id === 'reply');
  // "Assume that prices are in cents" is a reply, though `assume` is a choice.
  if (named && (named.value ? rest !== '' : rest === '' || !takesAnyText))
    return { type: 'answer', choice: named.id, value: named.value ? rest : null };
  if (takesAnyText && !named?.value && text !== '') return { type: 'answer', choice: 'reply', value: text };
  return `The run waits for an answer: ${orList(choices.map(({ id, value }) => (value ? `${id} ${value}` : id)))}.`;
}
