import { select, text } from '@clack/prompts';
import { oneLine, type Question } from '@slipway/contracts';
import { printable } from '../output';

// Stdout is kept for the result.
const output = process.stderr;
const shown = (words: string): string => printable(oneLine(words));

/** Null if the person backs out. */
export async function askMode(): Promise<'full' | 'lite' | null> {
  const mode = await select<'full' | 'lite'>({
    message: 'Where should the change go? (--mode skips this question)',
    options: [
      { value: 'full', label: 'full: a new branch, with a pull request if there is a forge' },
      { value: 'lite', label: 'lite: on top of the current branch of this checkout' },
    ],
    output,
  });
  return typeof mode === 'symbol' ? null : mode;
}

/** Null if the person backs out. */
export async function askQuestion(question: Question): Promise<{ choice: string; value?: string } | null> {
  const options = question.choices.map(({ id, label }) => ({ value: id, label: shown(label) }));
  const choice = await select({ message: shown(question.text), options, output });
  if (typeof choice === 'symbol') return null;
  const chosen = question.choices.find(({ id }) => id === choice);
  if (chosen?.value === undefined) return { choice };
  const value = await text({
    message: shown(`${chosen.label} (${chosen.value.toLowerCase()})`),
    validate: (typed) => (typed?.trim() ? undefined : 'It cannot be empty.'),
    output,
  });
  return typeof value === 'symbol' ? null : { choice, value };
}
