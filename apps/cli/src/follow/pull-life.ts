// A pull request's life, as the terminal shows it.
import { type PullLife, type RunSummary } from '@slipway/contracts';
import type { Client } from '../client/client';
import { commandLine } from '../invocation';
import type { GlobalOptions } from '../options';
import { type Line, table } from '../output';
import { line, pullUrlOf, shorten } from './format';

function followed({ following }: PullLife): string {
  if (!following) return 'no';
  const causes = (['checks', 'comments', 'conflicts'] as const).filter((cause) => following[cause]);
  return [...causes, ...(following.merge ? [`merging (${following.merge})`] : [])].join(', ') || 'commands only';
}

export function lifeLines(life: PullLife): string[] {
  const facts = [
    ['URL', shorten(life.url)],
    ['State', life.state],
    ['Following', life.state === 'open' ? followed(life) : ''],
    ['Standing', shorten(life.standing, 600)],
    ['Problem', shorten(life.problem ?? '', 600)],
    ['Rounds', String(life.rounds)],
    ['Their cost', life.cost_usd > 0 ? `$${life.cost_usd.toFixed(2)}` : ''],
  ];
  const history = life.history.map(({ time, type, text, run_id }) => [
    time,
    shorten(type),
    shorten(text) + (run_id ? ` (run ${shorten(run_id)})` : ''),
  ]);
  const indented = (rows: string[][]): string[] => table(rows).map((row) => `  ${row}`);
  return [
    'Pull request',
    ...indented(facts.filter(([, value]) => value)),
    ...(history.length > 0 ? ['', ...indented(history)] : []),
    '',
  ];
}

/** What comes of `--follow`. A run that was joined keeps the options that it began with, so the server is asked. */
export async function followingLines(client: Client, run: RunSummary, options: GlobalOptions): Promise<Line[]> {
  if (run.state === 'failed' || run.state === 'cancelled') return [];
  const status = `To see how it fares: ${commandLine(options, 'status', run.id)}`;
  if (run.state !== 'completed') return [line(`Slipway will stay with the pull request. ${status}`)];
  const proposed = [run, ...run.children].filter((one) => one.children.length === 0 && pullUrlOf(one));
  if (proposed.length === 0) return [line('There is no pull request to follow.', 'warning')];
  const lives = await Promise.all(proposed.map(({ id }) => client.withReconnect(() => client.pullLife(id))));
  const isLeft = (life: PullLife | null): boolean => life !== null && (life.state !== 'open' || !life.following);
  const which = proposed.length === 1 ? 'the pull request' : 'the pull requests';
  if (lives.every(isLeft)) return [line(`Slipway does not follow ${which}. ${status}`, 'warning')];
  return [line(`Slipway stays with ${which}. ${status}`)];
}
