import { destination, type Logger, pino } from 'pino';

const LEVELS = ['debug', 'info', 'warn', 'error', 'fatal', 'silent'];
const SYNONYMS: Record<string, string> = { trace: 'debug', warning: 'warn', off: 'silent' };

/** Writes one line of JSON to stdout for each entry. A misspelt level only gets a warning, so the service starts. */
export function createLog(name: string, env: NodeJS.ProcessEnv): Logger {
  const given = env.SLIPWAY_LOG_LEVEL?.trim().toLowerCase() || 'info';
  const level = LEVELS.find((known) => known === (SYNONYMS[given] ?? given));
  // Unbuffered: a buffered log is flushed at exit, and that flush hangs if the reader of stdout has gone.
  const log = pino({ name, level: level ?? 'info' }, destination({ sync: true }));
  if (!level) log.warn(`SLIPWAY_LOG_LEVEL is "${given}", so info is used; choose from ${LEVELS.join(', ')}.`);
  return log;
}
