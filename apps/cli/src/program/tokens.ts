import type { Command } from 'commander';
import { add, text, texts } from './parts';

export function addTokens(program: Command): void {
  const parent = add(program, 'token', "a server's API tokens: create, list, revoke", 'create ci --scope run');
  add(parent, 'create', 'issue a token, and print it this once', 'ada --scope run,approve --expires 90d')
    .argument('<name>', 'who or what holds it, as events will say', text)
    .option(
      '--scope, --scopes <scopes>',
      'read (the default), run, approve or admin; repeatable, or with commas',
      texts,
    )
    .option('--expires <time>', 'how long it lasts, such as 30m, 12h or 90d (default: until it is revoked)', text)
    .action(async (name: string, _: unknown, command: Command) =>
      (await import('../commands/token')).create(name, command.optsWithGlobals()),
    );
  add(parent, 'list', 'the tokens that are valid', '--json').action(async (_: unknown, command: Command) =>
    (await import('../commands/token')).list(command.optsWithGlobals()),
  );
  add(parent, 'revoke', 'end a token at once', 'ci')
    .argument('<token>', "a token's id or name", text)
    .action(async (id: string, _: unknown, command: Command) =>
      (await import('../commands/token')).revoke(id, command.optsWithGlobals()),
    );
}
