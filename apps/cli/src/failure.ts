import { BadInput, messageOf } from '@slipway/contracts';
import { complain } from './output';

export function fail(error: unknown): void {
  complain(messageOf(error));
  process.exitCode = error instanceof BadInput ? 2 : 1;
}
