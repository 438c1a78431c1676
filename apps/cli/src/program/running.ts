import type { Command } from 'commander';
import { addCommand, addRunCommand, nonEmpty } from './helpers';
import { runOptions } from './run-options';

export function addRunning(program: Command): void {
  program.commandsGroup('Run:');
  addCommand(program, 'demo', 'a whole run on a sample repository, against a scripted model; needs no key', '')
    .option('--multi-repo', 'one change in a library and two programs that use it')
    .action(async (_: unknown, command: Command) => (await import('../commands/demo')).demo(command.optsWithGlobals()));
  const run = addCommand(
    program,
    'run',
    'have agents make a change, and deliver it tested and reviewed',
    '"Reject empty names" --verify "npm test"',
  )
    .argument('<input>', 'an instruction in quotes, a plan file, an issue URL, or - for stdin')
    .allowExcessArguments()
    .action(async (input: string, _: unknown, command: Command) => {
      if (command.args.length > 1) command.error('slipway: run takes one input; put the whole instruction in quotes.');
      await (await import('../commands/run')).run(input, command.optsWithGlobals());
    });
  for (const option of runOptions()) run.addOption(option);
  const queue = addCommand(
    program,
    'queue',
    'work through a list of features, by the feature workflow',
    'features.json --export out',
  )
    .argument('<file>', 'a features.json', nonEmpty)
    .option('--export <dir>', "write the queue's state, log and checkpoints there", nonEmpty)
    .action(async (file: string, _: unknown, command: Command) =>
      (await import('../commands/queue')).queue(file, command.optsWithGlobals()),
    );
  for (const option of runOptions()) if (option.long !== '--as') queue.addOption(option);
  addRunCommand(program, 'wait', 'follow a run, and end as `run` would have').action(
    async (id: string, _: unknown, command: Command) =>
      (await import('../commands/run')).wait(id, command.optsWithGlobals()),
  );
}
