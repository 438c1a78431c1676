import type { Command } from 'commander';
import { addCommand, choice, nonEmpty } from './helpers';

export function addKnowledge(program: Command): void {
  const parent = addCommand(
    program,
    'knowledge',
    'what was learned about a repository: list, add, remove, push, pull',
    'list',
  );
  const inRepo = (command: Command): Command =>
    command.option('--repo <path|url>', 'the repository (default: the current one)', nonEmpty);
  inRepo(addCommand(parent, 'list', "a repository's learnings", '--json')).action(
    async (_: unknown, command: Command) => (await import('../commands/knowledge')).list(command.optsWithGlobals()),
  );
  inRepo(addCommand(parent, 'add', 'tell later agents something', '"Prices are in cents" --kind gotcha'))
    .argument('<text>', 'the learning, in quotes', nonEmpty)
    .addOption(choice('--kind <kind>', 'what it is', ['pattern', 'gotcha', 'decision']).default('pattern'))
    .action(async (learning: string, _: unknown, command: Command) =>
      (await import('../commands/knowledge')).add(learning, command.optsWithGlobals()),
    );
  inRepo(addCommand(parent, 'remove', 'remove a learning, so that no run or pull brings it back', '7be04d'))
    .argument('<id>', "a learning's id, or a unique prefix of it", nonEmpty)
    .action(async (id: string, _: unknown, command: Command) =>
      (await import('../commands/knowledge')).remove(id, command.optsWithGlobals()),
    );
  for (const [name, description] of [
    ['push', "merge every repository's knowledge into another Slipway server"],
    ['pull', "merge another Slipway server's knowledge into this one"],
  ] as const) {
    addCommand(parent, name, description, 'https://slipway.example.com')
      .argument(
        '[url]',
        'the server, with its token in SLIPWAY_SYNC_TOKEN (default: knowledge_sync in the configuration)',
        nonEmpty,
      )
      .action(async (url: string | undefined, _: unknown, command: Command) =>
        (await import('../commands/knowledge')).transfer(name, url, command.optsWithGlobals()),
      );
  }
}
