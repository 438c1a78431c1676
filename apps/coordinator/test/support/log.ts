import { type Logger, pino } from 'pino';

export interface LogEntry {
  msg: string;
  [field: string]: unknown;
}

/** A log for a coordinator, and the entries that it gets. */
export function captureLog(): { log: Logger; entries: LogEntry[] } {
  const entries: LogEntry[] = [];
  return { log: pino({}, { write: (line) => void entries.push(JSON.parse(line)) }), entries };
}
