import { commandLine } from '../invocation';
import type { GlobalOptions } from '../options';
import { tell } from '../output';

interface Notice {
  message: string;
  beforeExit?: () => Promise<unknown>;
}

/**
 * Ends the command on Ctrl-C, or on the SIGTERM of a cancelled CI job, with a message that depends on how far the
 * command has got. A command makes one of these and keeps it: its listeners stay while the message changes, so there
 * is no moment at which a signal would end the command in silence.
 */
export class InterruptHandler {
  private notice: Notice | undefined;

  constructor(private readonly options: GlobalOptions) {}

  setMessage(message: string, beforeExit?: Notice['beforeExit']): void {
    if (!this.notice) process.once('SIGINT', () => this.exit(130)).once('SIGTERM', () => this.exit(143));
    this.notice = { message, beforeExit };
  }

  beforeAnyRun(): void {
    this.setMessage('Interrupted: no run was started.');
  }

  whileSubmitting(): void {
    const list = commandLine(this.options, 'list');
    this.setMessage(`Interrupted while the run was handed in, so it may have started.\nNext: ${list}`);
  }

  whileWorking(id: string, rejoin = commandLine(this.options, 'wait', id)): void {
    const cancel = commandLine(this.options, 'cancel', id);
    this.setMessage(`Run ${id} goes on without this command.\n  To cancel it: ${cancel}\n  To rejoin it: ${rejoin}`);
  }

  onceStopped(id: string): void {
    const status = commandLine(this.options, 'status', id);
    this.setMessage(`Run ${id} has stopped already, and is kept as it is.\nNext: ${status}`);
  }

  private exit(exitCode: number): void {
    // A terminal has echoed ^C on the current line.
    tell(`${process.stderr.isTTY ? '\n' : ''}${this.notice?.message}`, 'warning');
    void (this.notice?.beforeExit?.() ?? Promise.resolve()).finally(() => process.exit(exitCode));
  }
}
