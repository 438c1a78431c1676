import { Command, InvalidArgumentError, Option } from 'commander';
import { printable } from './output';

// Each command is imported when it is called, so that --help and a usage error load nothing else.

const ABOUT = `
Examples:
  slipway demo
  slipway run "Reject empty names in createUser"
  slipway run docs/plans/export.md --detach

Exit status: 0 SUCCESS, 1 FAILED, 2 bad input or usage, 3 BLOCKED.
Environment: SLIPWAY_HOME, SLIPWAY_CONFIG, SLIPWAY_URL, SLIPWAY_TOKEN, NO_COLOR.`;

function text(value: string): string {
  if (value.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return value;
}

const texts = (value: string, earlier: string[] = []): string[] => [...earlier, text(value)];

function numberLike(pattern: RegExp, remedy: string): (value: string) => number {
  return (value) => {
    if (!pattern.test(value) || Number(value) <= 0) throw new InvalidArgumentError(remedy);
    return Number(value);
  };
}

function choice(flags: string, description: string, choices: string[]): Option {
  const option = new Option(flags, description).choices(choices);
  const check = option.parseArg?.bind(option);
  return option.argParser((value) => check?.(value.toLowerCase(), value));
}

function add(program: Command, name: string, description: string, example: string): Command {
  return program
    .command(name)
    .description(description)
    .addHelpText('after', `\nExample:\n  slipway ${name} ${example}`.trimEnd());
}

function addForRun(program: Command, name: string, description: string, example = ''): Command {
  return add(program, name, description, `4f9c2a ${example}`).argument('<run>', "a run's id, or a unique prefix of it", text);
}

function addRunning(program: Command): void {
  program.commandsGroup('Run:');
  add(program, 'demo', 'a whole run on a sample repository, against a scripted model; needs no key', '')
    .option('--multi-repo', 'one change in a library and two programs that use it')
    .action(async (_: unknown, command: Command) => (await import('./commands/demo')).demo(command.optsWithGlobals()));
  add(program, 'run', 'have agents make a change, and deliver it tested and reviewed', '"Reject empty names" --verify "npm test"')
    .argument('<input>', 'an instruction in quotes, a plan file, an issue URL, or - for stdin')
    .option('--repo <path|url>', 'the repository (default: the current one); repeat it for a change in several', texts)
    .option('--base <ref>', 'start from this branch, tag or commit', text)
    .option('--branch <name>', 'deliver on this branch', text)
    .addOption(choice('--mode <mode>', 'full: a new branch and a pull request; lite: the current branch', ['full', 'lite']))
    .option('--push', 'push the branch even when there is no pull request')
    .option('--draft', 'open the pull request as a draft')
    .option('--worktree', 'also leave a local worktree of the branch')
    .option('--workflow <name|file>', 'code (the default), feature, document, scout, plan, review, or a workflow file', text)
    .addOption(choice('--as <kind>', 'how to read the input', ['plan', 'instruction']))
    .option('--setup <command>', 'installs what the tests need', text)
    .option('--verify <command>', 'runs the tests', text)
    .option('--agent <name>', 'the agent for every role: pi, claude or codex', text)
    .option('--model <name>', 'the model for every role', text)
    .option('--approve-plan', 'wait for your approval of the plan')
    .option('--autonomous', "take each question's default answer")
    .option('--skip-gates', 'skip plan approval; tests and review are never skipped')
    .option('-y, --yes', 'both --autonomous and --skip-gates')
    .option('--fresh', 'start a new run even if this input has one')
    .option('--detach', 'return once the run is recorded')
    .allowExcessArguments()
    .action(async (input: string, _: unknown, command: Command) => {
      if (command.args.length > 1) command.error('slipway: run takes one input; put the whole instruction in quotes.');
      await (await import('./commands/run')).run(input, command.optsWithGlobals());
    });
  const queue = add(program, 'queue', 'work through a list of features, by the feature workflow', 'features.json --export out')
    .argument('<file>', 'a features.json', text)
    .option('--export <dir>', "write the queue's state, log and checkpoints there", text)
    .action(async (file: string, _: unknown, command: Command) =>
      (await import('./commands/queue')).queue(file, command.optsWithGlobals()),
    );
  for (const option of program.commands.find((command) => command.name() === 'run')?.options ?? [])
    if (option.long !== '--as') queue.addOption(option);
  addForRun(program, 'wait', 'follow a run, and end as `run` would have').action(
    async (id: string, _: unknown, command: Command) => (await import('./commands/run')).wait(id, command.optsWithGlobals()),
  );
}

function addTaskFolders(program: Command): void {
  program.commandsGroup('Task folders:');
  const task = add(program, 'task', "do a task folder's next phase: plan, review, execute or verify", 'tasks/export --all')
    .argument('<folder>', 'a folder with a context.md, or that file', text)
    .addOption(choice('--phase <name>', 'refuse unless this is the next phase', ['plan', 'review', 'execute', 'verify']))
    .option('--all', 'every phase that is left')
    .action(async (folder: string, _: unknown, command: Command) =>
      (await import('./commands/task')).task(folder, command.optsWithGlobals()),
    );
  for (const option of program.commands.find((command) => command.name() === 'run')?.options ?? []) task.addOption(option);
  add(program, 'contract', 'contract check FOLDER holds a task folder to its contract; needs no server', 'check tasks/export')
    .command('check')
    .description('exits 0 if the task is verified and within its risk tier, and 1 if not')
    .argument('<folder>', 'a task folder', text)
    .option('--with-git-diff', "also compute the risk tier from the checkout's real change")
    .option('--base <ref>', 'what the change is against (default: the default branch)', text)
    .addHelpText('after', '\nExample:\n  slipway contract check tasks/export --with-git-diff')
    .action(async (folder: string, _: unknown, command: Command) =>
      (await import('./commands/contract-check')).contractCheck(folder, command.optsWithGlobals()),
    );
}

function addLooking(program: Command): void {
  program.commandsGroup('Look:');
  add(program, 'list', 'the runs, newest first', '--limit 5')
    .option(
      '--limit <count>',
      'how many (default: 20; with --json, all)',
      numberLike(/^\d+$/, 'Give a whole number, such as 20.'),
    )
    .action(async (_: unknown, command: Command) => (await import('./commands/look')).list(command.optsWithGlobals()));
  for (const [name, description, example] of [
    ['status', "a run's state, tasks and findings, and what it needs", ''],
    ['result', "a run's result block, or the table of its repositories", '--json'],
  ] as const) {
    addForRun(program, name, description, example).action(async (id: string, _: unknown, command: Command) =>
      (await import('./commands/look'))[name](id, command.optsWithGlobals()),
    );
  }
  addForRun(program, 'diff', 'what a run has changed so far', '| git apply --stat').action(
    async (id: string, _: unknown, command: Command) => (await import('./commands/diff')).diff(id, command.optsWithGlobals()),
  );
  addForRun(program, 'logs', "a run's log lines and tool calls", '-f')
    .option('-f, --follow', 'go on until the run stops')
    .option('--full', 'with the prompts, envelopes and command output')
    .action(async (id: string, _: unknown, command: Command) =>
      (await import('./commands/records')).logs(id, command.optsWithGlobals()),
    );
  add(program, 'events', 'CloudEvents, one a line', '4f9c2a -f | jq .type')
    .argument('[run]', 'only this run', text)
    .option('-f, --follow', 'go on until the run stops; with no run, until interrupted')
    .action(async (id: string | undefined, _: unknown, command: Command) =>
      (await import('./commands/records')).events(id, command.optsWithGlobals()),
    );
  add(program, 'plan', 'plan check FILE shows how a plan is read; needs no server', 'check docs/plans/export.md')
    .command('check')
    .description("a plan's tasks, their order, and what may be misread")
    .argument('<file>', 'a plan in Markdown', text)
    .addHelpText('after', '\nExample:\n  slipway plan check docs/plans/export.md --json')
    .action(async (file: string, _: unknown, command: Command) =>
      (await import('./commands/plan-check')).planCheck(file, command.optsWithGlobals()),
    );
}

function addSteering(program: Command): void {
  const steering =
    (name: 'pause' | 'cancel' | 'approve' | 'reject' | 'resume') =>
    async (id: string, _: unknown, command: Command): Promise<void> =>
      (await import('./commands/steer'))[name](id, command.optsWithGlobals());

  program.commandsGroup('Steer:');
  addForRun(program, 'pause', 'stop a run so that it can be resumed').action(steering('pause'));
  addForRun(program, 'cancel', 'stop a run for good').action(steering('cancel'));
  addForRun(program, 'answer', "answer a run's question", 'give --value "npm test"')
    .argument('<choice>', 'one of the choices that `status` shows', text)
    .option('--value <text>', 'what that choice needs', text)
    .action(async (id: string, choice: string, _: unknown, command: Command) =>
      (await import('./commands/steer')).answer(id, choice, command.optsWithGlobals()),
    );
  addForRun(program, 'approve', "approve a run's plan", '--plan edited.md')
    .option('--plan <file>', 'use this edited plan instead', text)
    .action(steering('approve'));
  addForRun(program, 'reject', 'send a plan back to the planner', '--reason "Keep the public API as it is"')
    .requiredOption('--reason <text>', 'what the planner has to change', text)
    .action(steering('reject'));
  addForRun(program, 'resume', 'go on after a stop', '--note "The clock is faked in test/setup.js"')
    .option('--budget <usd>', 'the new budget for the whole run', numberLike(/^\d*\.?\d+$/, 'Give US dollars, such as 7.50.'))
    .option('--note <text>', 'a note for the agents', text)
    .option('--waive <finding>', 'accept this finding as it is; repeatable', texts)
    .option('--from <ref>', 'go on from your own commit, which is tested and reviewed too', text)
    .action(steering('resume'));
  addForRun(program, 'checkout', "get a run's work as a local branch", '--branch rescue')
    .option('--branch <name>', 'the branch to make (default: slipway/ and the id)', text)
    .option('--repo <path>', "the checkout to make it in (default: the run's own, else the current one)", text)
    .action(async (id: string, _: unknown, command: Command) =>
      (await import('./commands/checkout')).checkout(id, command.optsWithGlobals()),
    );
  addForRun(program, 'cleanup', 'remove the branch and the worktree of a merged pull request')
    .option('--force', 'even if it is not merged; uncommitted edits and later commits are never removed')
    .action(async (id: string, _: unknown, command: Command) =>
      (await import('./commands/cleanup')).cleanup(id, command.optsWithGlobals()),
    );
}

function addKnowledge(program: Command): void {
  const parent = add(program, 'knowledge', 'what was learned about a repository: list, add, remove, push, pull', 'list');
  const verb = (name: string, description: string, example: string): Command =>
    parent.command(name).description(description).addHelpText('after', `\nExample:\n  slipway knowledge ${name} ${example}`);
  const inRepo = (command: Command): Command =>
    command.option('--repo <path|url>', 'the repository (default: the current one)', text);
  inRepo(verb('list', "a repository's learnings", '--json')).action(async (_: unknown, command: Command) =>
    (await import('./commands/knowledge')).list(command.optsWithGlobals()),
  );
  inRepo(verb('add', 'tell later agents something', '"Prices are in cents" --kind gotcha'))
    .argument('<text>', 'the learning, in quotes', text)
    .addOption(choice('--kind <kind>', 'what it is', ['pattern', 'gotcha', 'decision']).default('pattern'))
    .action(async (learning: string, _: unknown, command: Command) =>
      (await import('./commands/knowledge')).add(learning, command.optsWithGlobals()),
    );
  inRepo(verb('remove', 'remove a learning, so that no run or pull brings it back', '7be04d'))
    .argument('<id>', "a learning's id, or a unique prefix of it", text)
    .action(async (id: string, _: unknown, command: Command) =>
      (await import('./commands/knowledge')).remove(id, command.optsWithGlobals()),
    );
  for (const [name, description] of [
    ['push', "merge every repository's knowledge into another Slipway server"],
    ['pull', "merge another Slipway server's knowledge into this one"],
  ] as const) {
    verb(name, description, 'https://slipway.example.com')
      .argument('[url]', 'the server, with its token in SLIPWAY_SYNC_TOKEN (default: knowledge_sync in the configuration)', text)
      .action(async (url: string | undefined, _: unknown, command: Command) =>
        (await import('./commands/knowledge')).transfer(name, url, command.optsWithGlobals()),
      );
  }
}

function addSetUp(program: Command): void {
  program.commandsGroup('Set up:');
  add(program, 'init', "write a repository's .slipway.yml, and your configuration if you have none", '--repo ~/shop')
    .option('--repo <path>', 'the repository (default: the current one)', text)
    .action(async (_: unknown, command: Command) => (await import('./commands/init')).init(command.optsWithGlobals()));
  add(program, 'doctor', 'check the programs, the configuration and the agents', '--ping')
    .option('--ping', 'make one real call to each agent')
    .action(async (_: unknown, command: Command) => (await import('./commands/doctor')).doctor(command.optsWithGlobals()));
  for (const [name, description, example] of [
    ['up', 'run the embedded stack in the foreground', '--config team.yml'],
    ['down', 'stop the embedded stack; its runs are kept', ''],
  ] as const) {
    add(program, name, description, example).action(async (_: unknown, command: Command) =>
      (await import('./commands/stack'))[name](command.optsWithGlobals()),
    );
  }
}

function addTokens(program: Command): void {
  const parent = add(program, 'token', "a server's API tokens: create, list, revoke", 'create ci --scope run');
  const verb = (name: string, description: string, example: string): Command =>
    parent.command(name).description(description).addHelpText('after', `\nExample:\n  slipway token ${name} ${example}`);
  verb('create', 'issue a token, and print it this once', 'ada --scope run,approve --expires 90d')
    .argument('<name>', 'who or what holds it, as events will say', text)
    .option('--scope, --scopes <scopes>', 'read (the default), run, approve or admin; repeatable, or with commas', texts)
    .option('--expires <time>', 'how long it lasts, such as 30m, 12h or 90d (default: until it is revoked)', text)
    .action(async (name: string, _: unknown, command: Command) =>
      (await import('./commands/token')).create(name, command.optsWithGlobals()),
    );
  verb('list', 'the tokens that are valid', '--json').action(async (_: unknown, command: Command) =>
    (await import('./commands/token')).list(command.optsWithGlobals()),
  );
  verb('revoke', 'end a token at once', 'ci')
    .argument('<token>', "a token's id or name", text)
    .action(async (id: string, _: unknown, command: Command) =>
      (await import('./commands/token')).revoke(id, command.optsWithGlobals()),
    );
}

export function createProgram(version: string): Command {
  const program = new Command('slipway')
    .description('Has coding agents plan, code and review a change, and delivers the very commit that it tested.')
    .version(version)
    .option('--config <file>', "the operator's configuration (default: config.yml in SLIPWAY_HOME)", text)
    .option('--json', 'print only JSON on stdout')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (message, write) => write(printable(message).replace(/^error:/, 'slipway:')) })
    .showHelpAfterError('Add --help to see the usage and an example.')
    .addHelpText('after', ABOUT)
    .exitOverride();
  addRunning(program);
  addTaskFolders(program);
  addLooking(program);
  addKnowledge(program);
  addSteering(program);
  addSetUp(program);
  addTokens(program);
  program.helpCommand('help [command]', "a command's options, and an example");
  return program;
}
