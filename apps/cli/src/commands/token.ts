import { BadInput, clip, IssuedToken, oneLine, Scope, SCOPES, TokenInfo } from '@slipway/contracts';
import * as z from 'zod';
import { connect } from '../client/client';
import { withInvocation } from '../invocation';
import type { GlobalOptions } from '../options';
import { print, printJson, table, tell } from '../output';

const SECONDS_IN: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };

function scopesOf(given: string[]): Scope[] {
  return given
    .flatMap((list) => list.toLowerCase().match(/[^\s,]+/g) ?? [list])
    .map((word) => {
      const scope = Scope.safeParse(word).data;
      if (!scope) throw new BadInput(`There is no scope "${clip(oneLine(word), 40)}"; use ${SCOPES.join(', ')}.`);
      return scope;
    });
}

function secondsOf(time: string): number {
  const [, amount, unit = ''] = /^(\d+) ?([smhd])$/.exec(time.trim().toLowerCase()) ?? [];
  const seconds = Number(amount) * (SECONDS_IN[unit] ?? 0);
  if (!seconds) throw new BadInput('--expires takes a time such as 30m, 12h or 90d.');
  return seconds;
}

export async function create(
  name: string,
  options: GlobalOptions & { scopes?: string[]; expires?: string },
): Promise<void> {
  const { scopes = ['read'], expires } = options;
  const body = { name, scopes: scopesOf(scopes), expires_in_s: expires === undefined ? undefined : secondsOf(expires) };
  const issued = await (await connect(options)).json(IssuedToken, '/tokens', { body });
  if (options.json) return printJson(issued);
  const until = issued.expires_at === null ? '' : `, until ${issued.expires_at}`;
  tell(`Token ${issued.id} for ${issued.name} (${issued.scopes.join(', ')})${until}. It cannot be shown again.`);
  print(issued.token);
}

export async function list(options: GlobalOptions): Promise<void> {
  const tokens = await (await connect(options)).json(z.array(TokenInfo), '/tokens');
  if (options.json) return printJson(tokens);
  if (tokens.length === 0) return print(withInvocation('There are no tokens; `slipway token create NAME` issues one.'));
  const rows = tokens.map((one) => [
    one.id,
    one.name,
    one.scopes.join(','),
    one.created_at,
    one.created_by,
    one.expires_at ?? 'never',
  ]);
  print(table([['ID', 'NAME', 'SCOPES', 'CREATED', 'BY', 'EXPIRES'], ...rows]).join('\n'));
}

export async function revoke(id: string, options: GlobalOptions): Promise<void> {
  // A URL ends up in logs.
  if (id.trim().startsWith('slw_'))
    throw new BadInput("Give the token's id or name, which `slipway token list` shows.");
  const revoked = await (
    await connect(options)
  ).json(TokenInfo, `/tokens/${encodeURIComponent(id.trim())}/revoke`, { body: {} });
  if (options.json) printJson(revoked);
  else print(`Revoked token ${revoked.id} of ${revoked.name}.`);
}
