import { type Command, Option } from 'commander';
import { addRunCommand, dollars, notPlaceholder, nonEmpty, repeatable } from './helpers';

const about = (): Option =>
  new Option('--about <fingerprint>', 'refuse if the run no longer asks what you saw; a stop prints it').argParser(
    nonEmpty,
  );

export function addSteering(program: Command): void {
  const steering =
    (name: 'pause' | 'cancel' | 'approve' | 'reject' | 'resume') =>
    async (id: string, _: unknown, command: Command): Promise<void> =>
      (await import('../commands/steer'))[name](id, command.optsWithGlobals());

  program.commandsGroup('Steer:');
  addRunCommand(program, 'pause', 'stop a run so that it can be resumed').action(steering('pause'));
  addRunCommand(program, 'cancel', 'stop a run for good').action(steering('cancel'));
  addRunCommand(program, 'answer', "answer a run's question", 'give --value "npm test"')
    .argument('<choice>', 'one of the choices that `status` shows', nonEmpty)
    .option('--value <text>', 'what that choice needs', notPlaceholder)
    .addOption(about())
    .action(async (id: string, choice: string, _: unknown, command: Command) =>
      (await import('../commands/steer')).answer(id, choice, command.optsWithGlobals()),
    );
  addRunCommand(program, 'approve', "approve a run's plan", '--plan edited.md')
    .option('--plan <file>', 'use this edited plan instead', nonEmpty)
    .addOption(about())
    .action(steering('approve'));
  addRunCommand(program, 'reject', 'send a plan back to the planner', '--reason "Keep the public API as it is"')
    .requiredOption('--reason <text>', 'what the planner has to change', notPlaceholder)
    .addOption(about())
    .action(steering('reject'));
  addRunCommand(program, 'resume', 'go on after a stop', '--note "The clock is faked in test/setup.js"')
    .option('--budget <usd>', 'the new budget for the whole run', dollars)
    .option('--note <text>', 'a note for the agents', notPlaceholder)
    .option('--waive <finding>', 'accept this finding as it is; repeatable', repeatable)
    .option('--from <ref>', 'go on from your own commit, which is tested and reviewed too', nonEmpty)
    .option('--no-from', 'give up an earlier --from whose commit was not taken in')
    .option('--verify <command>', 'run the tests with this command from now on', notPlaceholder)
    .option('--tolerate-failing', 'deliver though tests fail, if each of them fails at the base too')
    .addOption(about())
    .action(steering('resume'));
  addRunCommand(
    program,
    'unfollow',
    "stop following a run's pull request, and cancel its revision; it stays open",
  ).action(async (id: string, _: unknown, command: Command) =>
    (await import('../commands/pull-request')).unfollow(id, command.optsWithGlobals()),
  );
  addRunCommand(program, 'checkout', "get a run's work as a local branch", '--branch rescue')
    .option('--branch <name>', 'the branch to make (default: slipway/ and the id)', nonEmpty)
    .option('--repo <path>', "the checkout to make it in (default: the run's own, else the current one)", nonEmpty)
    .action(async (id: string, _: unknown, command: Command) =>
      (await import('../commands/checkout')).checkout(id, command.optsWithGlobals()),
    );
  addRunCommand(program, 'cleanup', 'remove the branch and the worktree of a merged pull request')
    .option('--force', 'even if it is not merged; uncommitted edits and later commits are never removed')
    .action(async (id: string, _: unknown, command: Command) =>
      (await import('../commands/cleanup')).cleanup(id, command.optsWithGlobals()),
    );
}
