import type { Command } from 'commander';
import { addCommand, nonEmpty } from './helpers';

export function addSetUp(program: Command): void {
  program.commandsGroup('Set up:');
  addCommand(
    program,
    'init',
    "write a repository's .slipway.yml, and your configuration if you have none",
    '--repo ~/shop',
  )
    .option('--repo <path>', 'the repository (default: the current one)', nonEmpty)
    .option('--no-try', 'do not try the commands that it writes')
    .action(async (_: unknown, command: Command) => (await import('../commands/init')).init(command.optsWithGlobals()));
  addCommand(program, 'doctor', 'check the programs, the configuration and the agents', '--ping')
    .option('--ping', 'call each agent, and have it use a tool')
    .option('--repo <path|url>', "also have workers set up and test its base, and check the forge's rules", nonEmpty)
    .action(async (_: unknown, command: Command) =>
      (await import('../commands/doctor')).doctor(command.optsWithGlobals()),
    );
  addCommand(program, 'open', 'show the dashboard in your browser, signed in by a one-time link', '4f9c2a --print')
    .argument('[run]', 'the run to show: its id, or a unique prefix of it', nonEmpty)
    .option('--print', 'only print the link')
    .action(async (run: string | undefined, _: unknown, command: Command) =>
      (await import('../commands/open')).open(run, command.optsWithGlobals()),
    );
  for (const [name, description, example] of [
    ['up', 'run the embedded stack in the foreground', '--config team.yml'],
    ['down', 'stop the embedded stack; its runs are kept', ''],
  ] as const) {
    addCommand(program, name, description, example).action(async (_: unknown, command: Command) =>
      (await import('../commands/stack'))[name](command.optsWithGlobals()),
    );
  }
}
