// Checks that cannot be read, and so can only be named as not run.
import { obstacleIn } from '../actions';
import type { Command } from '../command';
import { withoutLaunchers } from '../shell/launchers';
import { isCheckKind, kindOfName } from '../shell/programs';
import type { CiStep } from './types';

/** The words that say what a task runner is to do. A container's options come before its image and its command. */
const taskOf = ({ call: { words } }: Command): string =>
  words.slice(1, words[0] === 'docker' && words[1] === 'run' ? undefined : 4).join(' ');

/** A step that calls itself a check, or calls a task of that name, through a program that is not known. */
export function unreadCheck({ label }: CiStep, commands: readonly Command[]): string[] {
  const unread = commands.filter(
    ({ actions, call }) =>
      !call.embedded &&
      call.words[0] !== 'rustup' &&
      actions.some(({ kind }) => kind === 'unknown' || kind === 'reaches_out' || kind === 'rewrites'),
  );
  const namesCheck = (text: string): boolean =>
    isCheckKind(kindOfName(text)) &&
    !/install|set ?up|check ?out|report|prepare|download|cache|coverage|result/i.test(text);
  const isTask = ({ call }: Command): boolean =>
    /^(just|task|hatch|pdm|poe|nox|tox|mise|rake|mage|invoke|inv|make|npm|pnpm|yarn|deno|bazel|cargo|docker)$/.test(
      withoutLaunchers(call.words)[0] ?? '',
    );
  const command =
    unread.find((one) => isTask(one) && namesCheck(taskOf(one))) ??
    (namesCheck(label) && !/^check /i.test(label) ? unread.at(-1) : undefined);
  return command ? [`\`${command.line}\` (${obstacleIn(command.actions)})`] : [];
}
