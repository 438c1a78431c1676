import { BadInput, messageOf } from '@slipway/contracts';
import { printError } from './output';

export function fail(error: unknown): void {
  printError(messageOf(error));
  process.exitCode = error instanceof BadInput ? 2 : 1;
}
