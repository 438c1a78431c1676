import type { Command } from 'commander';
import { addCommand, addRunCommand, nonEmpty } from './helpers';
import { runOptions } from './run-options';

/** A check changes and delivers nothing, so the other options of `run` would mean nothing to it. */
const CHECK_OPTIONS = /^--(repo|base|setup|verify|tolerate-failing|agent|model|autonomous|yes|fresh|detach)$/;
const CHECK_WORDING: Record<string, string> = {
  repo: "the repository (default: the pull request's, or the current one)",
  base: 'what a branch is compared with (default: the default branch)',
  'tolerate-failing': 'pass though tests fail, if each of them fails at the base too',
  yes: 'the same as --autonomous',
};

function addPullRequests(program: Command): void {
  const revise = addCommand(
    program,
    'revise',
    "act on a pull request's comments, failed checks and conflicts",
    'https://github.com/shop/cart/pull/7 "Also rename total to sum"',
  )
    .argument('<target>', "a pull request's URL, or a completed run's id or a unique prefix of it", nonEmpty)
    .argument('[instruction]', 'what else to change, in quotes, or - for stdin')
    .allowExcessArguments()
    .action(async (target: string, instruction: string | undefined, _: unknown, command: Command) => {
      if (command.args.length > 2) command.error('slipway: revise takes one instruction; put all of it in quotes.');
      await (await import('../commands/pull-request')).revise(target, instruction ?? '', command.optsWithGlobals());
    });
  for (const option of runOptions()) revise.addOption(option);
  const check = addCommand(
    program,
    'check',
    'test and review a pull request or a branch as it is; exits 0 if it passes, and 1 if not',
    'https://github.com/shop/cart/pull/7',
  )
    .argument('<target>', "a pull request's URL, or a branch", nonEmpty)
    .action(async (target: string, _: unknown, command: Command) =>
      (await import('../commands/pull-request')).check(target, command.optsWithGlobals()),
    );
  for (const option of runOptions().filter(({ long = '' }) => CHECK_OPTIONS.test(long))) {
    option.description = CHECK_WORDING[option.name()] ?? option.description;
    check.addOption(option);
  }
}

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
    .argument('<input>', 'an instruction in quotes, a plan file, the URL of an issue or a pull request, or - for stdin')
    .allowExcessArguments()
    .action(async (input: string, _: unknown, command: Command) => {
      if (command.args.length > 1) command.error('slipway: run takes one input; put the whole instruction in quotes.');
      await (await import('../commands/run')).run(input, command.optsWithGlobals());
    });
  for (const option of runOptions()) run.addOption(option);
  addPullRequests(program);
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
