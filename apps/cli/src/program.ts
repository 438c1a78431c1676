import { Command } from 'commander';
import { printable } from './output';
import { addAttestation } from './program/attestation';
import { addEvaluating } from './program/evaluating';
import { addKnowledge } from './program/knowledge';
import { addInspecting } from './program/inspecting';
import { nonEmpty } from './program/helpers';
import { addRunning } from './program/running';
import { addSetUp } from './program/set-up';
import { addSteering } from './program/steering';
import { addTaskFolders } from './program/task-folders';
import { addTokens } from './program/tokens';

// The groups of commands are defined in program/. Each command is imported when it is called, so that --help and a
// usage error load nothing else.

const ABOUT = `
Examples:
  slipway demo
  slipway run "Reject empty names in createUser"
  slipway run docs/plans/export.md --detach

Exit status: 0 SUCCESS, 1 FAILED, 2 bad input or usage, 3 BLOCKED.
Environment: SLIPWAY_HOME, SLIPWAY_CONFIG, SLIPWAY_URL, SLIPWAY_TOKEN, NO_COLOR.`;

export function createProgram(version: string): Command {
  const program = new Command('slipway')
    .description('Has coding agents plan, code and review a change, and delivers the very commit that it tested.')
    .version(version)
    .option('--config <file>', "the operator's configuration (default: config.yml in SLIPWAY_HOME)", nonEmpty)
    .option('--json', 'print only JSON on stdout')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (message, write) => write(printable(message).replace(/^error:/, 'slipway:')) })
    .showHelpAfterError('Add --help to see the usage and an example.')
    .addHelpText('after', ABOUT)
    .exitOverride();
  addRunning(program);
  addTaskFolders(program);
  addInspecting(program);
  addKnowledge(program);
  addSteering(program);
  addEvaluating(program);
  addSetUp(program);
  addTokens(program);
  addAttestation(program);
  program.helpCommand('help [command]', "a command's options, and an example");
  return program;
}
