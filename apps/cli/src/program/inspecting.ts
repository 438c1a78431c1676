import type { Command } from 'commander';
import { addCommand, addRunCommand, positiveNumber, nonEmpty } from './helpers';

export function addInspecting(program: Command): void {
  program.commandsGroup('Look:');
  addCommand(program, 'list', 'the runs, newest first', '--limit 5')
    .option(
      '--limit <count>',
      'how many (default: 20; with --json, all)',
      positiveNumber(/^\d+$/, 'Give a whole number, such as 20.'),
    )
    .action(async (_: unknown, command: Command) =>
      (await import('../commands/inspect')).list(command.optsWithGlobals()),
    );
  for (const [name, description, example] of [
    ['status', "a run's state, tasks, findings and pull request, and what it needs", ''],
    ['result', "a run's result block, or the table of its repositories", '--json'],
  ] as const) {
    addRunCommand(program, name, description, example).action(async (id: string, _: unknown, command: Command) =>
      (await import('../commands/inspect'))[name](id, command.optsWithGlobals()),
    );
  }
  addRunCommand(program, 'diff', 'what a run has changed so far', '| git apply --stat').action(
    async (id: string, _: unknown, command: Command) =>
      (await import('../commands/diff')).diff(id, command.optsWithGlobals()),
  );
  addRunCommand(program, 'logs', "a run's progress from its start, with its log lines and tool calls", '-f')
    .option('-f, --follow', 'go on until the run stops')
    .option('--full', 'with the prompts, envelopes and command output')
    .action(async (id: string, _: unknown, command: Command) =>
      (await import('../commands/records')).logs(id, command.optsWithGlobals()),
    );
  addCommand(program, 'events', 'CloudEvents, one a line', '4f9c2a -f | jq .type')
    .argument('[run]', 'only this run', nonEmpty)
    .option('-f, --follow', 'go on until the run stops; with no run, until interrupted')
    .action(async (id: string | undefined, _: unknown, command: Command) =>
      (await import('../commands/records')).events(id, command.optsWithGlobals()),
    );
  const plan = addCommand(
    program,
    'plan',
    'plan check FILE shows how a plan is read; needs no server',
    'check docs/plans/export.md',
  );
  addCommand(plan, 'check', "a plan's tasks, their order, and what may be misread", 'docs/plans/export.md --json')
    .argument('<file>', 'a plan in Markdown', nonEmpty)
    .action(async (file: string, _: unknown, command: Command) =>
      (await import('../commands/plan-check')).planCheck(file, command.optsWithGlobals()),
    );
}
