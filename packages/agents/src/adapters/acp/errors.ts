// What the errors and stop reasons of an ACP agent mean to Slipway.
import type { RequestError } from '@agentclientprotocol/sdk';
import { clip, JobFailed, oneLine } from '@slipway/contracts';
import * as z from 'zod';
import type { ModelError, TurnOutcome } from '../types';

const AUTH_REQUIRED = -32000;
const CONTEXT_FULL: ModelError = { type: 'model_error', message: 'The context window is full.' };

/** The protocol does not say what an error's data holds. These are the fields that the SDKs and OpenCode use. */
const ErrorData = z.union([
  z.string().transform((details) => ({ details, message: undefined, errorName: undefined })),
  z.object({ details: z.string(), message: z.string(), errorName: z.string() }).partial(),
]);

/** The error's own words. "Internal error" is only the name of the code that agents give to all that they pass on. */
export function textOf(error: RequestError): string {
  const data = ErrorData.safeParse(error.data).data;
  const parts = [error.message.replace(/^Internal error:? ?/, ''), data?.details, data?.message];
  return [...new Set(parts.filter((part) => part))].join(': ') || error.message;
}

export const needsSignIn = (error: RequestError): boolean => error.code === AUTH_REQUIRED;

export function signInFailure(name: string, error: RequestError): JobFailed {
  return new JobFailed(
    'needs_person',
    `The agent program ${name} needs a key. It runs with a home of its own, where your sign-in is not: ` +
      `set the variable that it reads its key from, and list that in the agent's "pass_env". ` +
      `It said: ${clip(oneLine(textOf(error)), 400)}`,
  );
}

export function modelErrorOf(error: RequestError): ModelError {
  if (ErrorData.safeParse(error.data).data?.errorName === 'ContextOverflowError') return CONTEXT_FULL;
  const message = textOf(error);
  // The code is also JSON-RPC's first for any error of a server, so in a turn the words have to agree.
  if (needsSignIn(error) && /auth|log.?in|sign.?in|api.key/i.test(message))
    return { type: 'model_error', message, status: 401 };
  if (error.code < 400 || error.code > 599) return { type: 'model_error', message };
  // Gemini CLI gives the provider's status as the code, but 500 for a model that is not found.
  const status = error.code === 500 && /not found|does not exist/i.test(message) ? 404 : error.code;
  return { type: 'model_error', message, status };
}

export function outcomeOfStop(name: string, stopReason: string, text: string): TurnOutcome {
  switch (stopReason) {
    case 'max_tokens':
      return CONTEXT_FULL;
    case 'refusal':
      return { type: 'crashed', message: `The model of ${name} refused to go on. ${clip(oneLine(text), 400)}`.trim() };
    case 'cancelled':
      return { type: 'crashed', message: `The agent program ${name} cancelled its own turn.` };
    default:
      // If the agent stopped early, as after too many requests, a correction asks for the report.
      return { type: 'answered', text };
  }
}
