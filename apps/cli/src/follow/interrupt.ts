// What Ctrl-C says, which changes as a command gets further. A CI job that is cancelled gets the same, by SIGTERM.
import { commandLine } from '../invocation';
import type { GlobalOptions } from '../options';
import { tell } from '../output';

interface Parting {
  words: string;
  undo?: () => Promise<unknown>;
}

// One listener serves the whole command: between two of them, a signal would end it in silence.
let parting: Parting | undefined;

function leave(exitCode: number): void {
  // A terminal has echoed ^C on the current line.
  tell(`${process.stderr.isTTY ? '\n' : ''}${parting?.words}`, 'warning');
  void (parting?.undo?.() ?? Promise.resolve()).finally(() => process.exit(exitCode));
}

export function onInterrupt(words: string, undo?: Parting['undo']): void {
  if (!parting) process.once('SIGINT', () => leave(130)).once('SIGTERM', () => leave(143));
  parting = { words, undo };
}

export function beforeAnyRun(): void {
  onInterrupt('Interrupted: no run was started.');
}

export function whileSubmitting(options: GlobalOptions): void {
  onInterrupt(
    `Interrupted while the run was handed in, so it may have started.\nNext: ${commandLine(options, 'list')}`,
  );
}

export function whileWorking(id: string, options: GlobalOptions, rejoin = commandLine(options, 'wait', id)): void {
  const cancel = commandLine(options, 'cancel', id);
  onInterrupt(`Run ${id} goes on without this command.\n  To cancel it: ${cancel}\n  To rejoin it: ${rejoin}`);
}

export function onceStopped(id: string, options: GlobalOptions): void {
  onInterrupt(`Run ${id} has stopped already, and is kept as it is.\nNext: ${commandLine(options, 'status', id)}`);
}
