import { type ParsedTasks, readTasks } from '@slipway/plans';
import { tell } from '../output';

export function tellWarnings({ warnings }: Pick<ParsedTasks, 'warnings'>, name: string): void {
  for (const { line, message } of warnings) tell(`${name}, line ${line}: ${message}`, 'warning');
}

/** Refuses a plan that cannot be run in any repository, and tells of whatever in it may be misread. */
export function checkPlan(text: string, name: string): ParsedTasks {
  const read = readTasks(text, name);
  tellWarnings(read, name);
  return read;
}
