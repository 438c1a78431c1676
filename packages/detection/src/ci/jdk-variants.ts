// A matrix often gives Maven or Gradle further options for some JDKs, and that makes no other check.
import type { Command } from '../command';
import { goalsIn } from '../shell/jvm-goals';

interface CiCall {
  /** The same for the calls that a matrix makes of one step. */
  id: string;
  command: Command;
}

const argumentsOf = ({ command }: CiCall): string[] =>
  command.actions.filter(({ language }) => language === 'java').flatMap(({ args }) => args);

/** Whether the same step also makes this call with fewer options. */
export function isJdkVariant(check: CiCall, all: readonly CiCall[]): boolean {
  const own = argumentsOf(check);
  const isPlainer = (args: readonly string[]): boolean =>
    args.length > 0 &&
    args.length < own.length &&
    args.every((arg) => own.includes(arg)) &&
    goalsIn(args).join() === goalsIn(own).join();
  return all.some((other) => other.id === check.id && isPlainer(argumentsOf(other)));
}
