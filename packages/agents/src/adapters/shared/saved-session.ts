import { mkdtemp } from 'node:fs/promises';
import type { AgentSession, AgentSessionOptions, TurnOutcome } from '../types';
import { type HistoryFormat, parseSaved, type SavedSession } from './history';
import { askAgain } from './run-program';

/** Opens a session that goes on from `saved`, or a new one. */
type Open = (options: AgentSessionOptions, saved: SavedSession | null) => Promise<AgentSession>;

/**
 * Goes on from `options.saved` if it can. Only a turn shows whether this version of the program, and the provider, take
 * the history. If they do not, a new session takes its place, which is not `started`.
 */
export async function openSavedOrNew(
  format: HistoryFormat,
  options: AgentSessionOptions,
  open: Open,
): Promise<AgentSession> {
  const saved = parseSaved(format, options.saved);
  if (saved === null) return open(options, null);

  let onTrial = true;
  const onUsage: AgentSessionOptions['onUsage'] = (usage) => {
    if (usage.tokens > 0) onTrial = false;
    options.onUsage(usage);
  };
  let session = await open({ ...options, onUsage }, saved);

  return {
    get started() {
      return session.started;
    },
    save: async () => (await session.save?.()) ?? null,
    async send(turn) {
      const note = onTrial ? movedNote(saved.workspace, options.sandbox.workspaceDir) : '';
      const outcome = await session.send({ ...turn, message: turn.message + note });
      if (outcome.type === 'answered') onTrial = false;
      const refusal = onTrial && !options.signal?.aborted ? refusalOfHistory(outcome) : null;
      if (refusal === null) return outcome;
      onTrial = false;
      session = await open({ ...options, dir: await mkdtemp(`${options.dir}-`) }, null);
      return askAgain(`The saved session could not go on, so a new one starts. ${refusal}`);
    },
  };
}

/** The history is full of paths in the earlier workspace. */
function movedNote(earlier: string, now: string): string {
  return earlier === now ? '' : `\n\nYour working directory has moved from ${earlier} to ${now}.`;
}

function refusalOfHistory(outcome: TurnOutcome): string | null {
  if (outcome.type === 'crashed') return outcome.message;
  if (outcome.type !== 'model_error') return null;
  return outcome.status === 400 || /\b400\b|invalid_request|No conversation found/.test(outcome.message)
    ? outcome.message
    : null;
}
