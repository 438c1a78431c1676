import type { ModelReply, ModelRequest } from './model';

/** A script for a model that does as the ping asks: it runs the command, and reports what that printed. */
export function answerPing({ prompt, toolResults }: ModelRequest): ModelReply {
  const [printed] = toolResults;
  if (printed !== undefined) return { envelope: { status: 'success', summary: printed } };
  const command = /Run `(.+?)`/.exec(prompt)?.[1];
  if (command === undefined) throw new Error('the prompt names no command');
  return { shell: command };
}
