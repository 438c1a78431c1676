// Records what the checks and the comparison with the base have shown. Each fact is published once.
import type { Position } from '@slipway/contracts';
import { withDone } from '../item';
import { inheritedKey } from './checks';
import { urlOf, withFactOnce, type WatchedPull } from './state';
import type { Situation } from './step';

export function withNews({ pull, checks, position, context: { time } }: Situation): WatchedPull {
  const [url, { head }] = [urlOf(pull), pull.header];
  const failed = checks.red.map(({ name }) => name);
  const checked = { name: 'pull.checked', data: { url, head, passed: failed.length === 0, failed } } as const;
  const hasResult = checks.state !== 'awaited' && pull.activity.checks.length > 0;
  const told = hasResult ? withFactOnce(pull, `told:checks:${head}:${failed.join()}`, checked, time) : pull;
  const inherited = checks.red.flatMap(({ name, red_on_base }) => (red_on_base ? [inheritedKey(head, name)] : []));
  return withConflict(withDone(told, inherited), position, time);
}

function withConflict(pull: WatchedPull, position: Position | null, time: string): WatchedPull {
  if (!position?.conflicts.length) return pull;
  const { head, conflicts: files } = position;
  return withFactOnce(
    pull,
    `told:conflict:${head}`,
    { name: 'pull.conflicted', data: { url: urlOf(pull), head, files } },
    time,
  );
}
