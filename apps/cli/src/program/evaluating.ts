import { type Command, Option } from 'commander';
import { addCommand, dollars, nonEmpty, positiveNumber } from './helpers';
import { runOptions } from './run-options';

const OF_A_RUN = ['--setup', '--verify', '--tolerate-failing', '--model'];

const wholeNumber = positiveNumber(/^\d{1,4}$/, 'Give a whole number from 1 to 9999.');

export function addEvaluating(program: Command): void {
  program.commandsGroup('Measure:');
  const about = "measure how often runs are right, on a repository's own commits; delivers nothing";
  const evaluate = addCommand(program, 'eval', about, '--commits 50 --budget 20')
    .option('--repo <path|url>', 'the repository (default: the current one); with --tasks, a clone of theirs', nonEmpty)
    .option('--base <ref>', 'take the commits up to this branch, tag or commit (default: HEAD)', nonEmpty)
    .option('--commits <n>', 'look at the last n commits (default: 20, or with --limit 1000)', wholeNumber)
    .addOption(
      new Option('--tasks <file>', 'take the tasks from a file of SWE-bench instances')
        .argParser(nonEmpty)
        .conflicts(['commits', 'base']),
    )
    .option('--limit <n>', 'stop at n tasks', wholeNumber)
    .option('--agent <name>', 'the agent for every role; replay applies the real change, with no model', nonEmpty)
    .option('--workflow <name|file>', 'code (the default), feature, or a workflow file', nonEmpty)
    .option('--budget <usd>', 'spend no more than about this much on all tasks together', dollars)
    .option('--parallel <n>', 'work on n tasks at once', wholeNumber, 3)
    .option('--predictions <file>', "write each task's patch there, for SWE-bench's own harness", nonEmpty)
    .option('--fresh', 'measure again what this same command has measured before')
    .action(async (_: unknown, command: Command) =>
      (await import('../commands/eval')).evaluate(command.optsWithGlobals()),
    );
  for (const option of runOptions()) if (OF_A_RUN.includes(option.long ?? '')) evaluate.addOption(option);

  addCommand(evaluate, 'compare', 'compare two results on the tasks that both have', 'small.json large.json')
    .argument('<first>', 'what eval --json printed', nonEmpty)
    .argument('<second>', 'the same, of another evaluation', nonEmpty)
    .action(async (first: string, second: string, _: unknown, command: Command) =>
      (await import('../commands/eval-compare')).compare(first, second, command.optsWithGlobals()),
    );
}
