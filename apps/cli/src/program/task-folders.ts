import type { Command } from 'commander';
import { addCommand, choice, nonEmpty } from './helpers';
import { runOptions } from './run-options';

export function addTaskFolders(program: Command): void {
  program.commandsGroup('Task folders:');
  const task = addCommand(
    program,
    'task',
    "do a task folder's next phase: plan, review, execute or verify",
    'tasks/export --all',
  )
    .argument('<folder>', 'a folder with a context.md, or that file', nonEmpty)
    .addOption(
      choice('--phase <name>', 'refuse unless this is the next phase', ['plan', 'review', 'execute', 'verify']),
    )
    .option('--all', 'every phase that is left')
    .action(async (folder: string, _: unknown, command: Command) =>
      (await import('../commands/task')).task(folder, command.optsWithGlobals()),
    );
  for (const option of runOptions()) task.addOption(option);
  const contract = addCommand(
    program,
    'contract',
    'contract check FOLDER holds a task folder to its contract; needs no server',
    'check tasks/export',
  );
  addCommand(
    contract,
    'check',
    'exits 0 if the task is verified and within its risk tier, and 1 if not',
    'tasks/export --with-git-diff',
  )
    .argument('<folder>', 'a task folder', nonEmpty)
    .option('--with-git-diff', "also compute the risk tier from the checkout's real change")
    .option('--base <ref>', 'what the change is against (default: the default branch)', nonEmpty)
    .action(async (folder: string, _: unknown, command: Command) =>
      (await import('../commands/contract-check')).contractCheck(folder, command.optsWithGlobals()),
    );
}
