import { destination, type Logger, pino } from 'pino';

const LEVELS = ['debug', 'info', 'warn', 'error', 'fatal', 'silent'];
const SYNONYMS: Record<string, string> = { trace: 'debug', warning: 'warn', off: 'silent' };

/** One line of JSON on stdout for each entry. A misspelt level is no reason to stay down, so it only gets a warning. */
export function createLog(name: string, env: NodeJS.ProcessEnv): Logger {
  const given = env.SLIPWAY_LOG_LEVEL?.trim().toLowerCase() || 'info';
  const level = LEVELS.find((known) => known === (SYNONYMS[given] ?? given));
  // A buffered log is flushed at exit, and that never ends once the reader of stdout has gone.
  const log = pino({ name, level: level ?? 'info' }, destination({ sync: true }));
  if (!level) log.warn(`SLIPWAY_LOG_LEVEL is "${given}", so info is used; choose from ${LEVELS.join(', ')}.`);
  return log;
}
