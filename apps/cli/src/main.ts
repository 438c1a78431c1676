#!/usr/bin/env node
import { CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { printError } from './output';
import { createProgram } from './program';

// A reader that closes the pipe early, such as `head`, is no error. The delay lets the command set its exit status.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') {
    printError(`The output cannot be written: ${error.message}`);
    process.exit(1);
  }
  setImmediate(() => process.exit());
});
process.stderr.on('error', () => {});

// The process ends by itself, never by process.exit(), so that a slow pipe gets all of the output.
try {
  await createProgram(manifest.version).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else (await import('./failure')).fail(error);
}
