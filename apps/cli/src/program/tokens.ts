import type { Command } from 'commander';
import { addCommand, nonEmpty, repeatable } from './helpers';

export function addTokens(program: Command): void {
  const parent = addCommand(program, 'token', "a server's API tokens: create, list, revoke", 'create ci --scope run');
  addCommand(parent, 'create', 'issue a token, and print it this once', 'ada --scope run,approve --expires 90d')
    .argument('<name>', 'who or what holds it, as events will say', nonEmpty)
    .option(
      '--scope, --scopes <scopes>',
      'read (the default), run, approve or admin; repeatable, or with commas',
      repeatable,
    )
    .option('--expires <time>', 'how long it lasts, such as 30m, 12h or 90d (default: until it is revoked)', nonEmpty)
    .action(async (name: string, _: unknown, command: Command) =>
      (await import('../commands/token')).create(name, command.optsWithGlobals()),
    );
  addCommand(parent, 'list', 'the tokens that are valid', '--json').action(async (_: unknown, command: Command) =>
    (await import('../commands/token')).list(command.optsWithGlobals()),
  );
  addCommand(parent, 'revoke', 'end a token at once', 'ci')
    .argument('<token>', "a token's id or name", nonEmpty)
    .action(async (id: string, _: unknown, command: Command) =>
      (await import('../commands/token')).revoke(id, command.optsWithGlobals()),
    );
}
