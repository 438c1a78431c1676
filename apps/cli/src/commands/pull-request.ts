import { existsSync } from 'node:fs';
import { BadInput, isFinished, PullLife, type RunDetail } from '@slipway/contracts';
import { connect, runPath } from '../client/client';
import { isParent, nameOf } from '../follow/children';
import { pullUrlOf, shorten } from '../follow/format';
import { commandLine } from '../invocation';
import type { GlobalOptions, RunFlags } from '../options';
import { print, printJson, tell } from '../output';
import { buildCheck, buildPullRequestRun, isWebUrl, type PullTarget } from '../request/pull-request';
import { startRun } from './run';

/** A parent has no pull request of its own, so the error gives `command` for each of its children's. */
function assertNotParent(run: RunDetail, command: string, options: GlobalOptions): void {
  const ways = run.children.flatMap((child) => {
    const url = pullUrlOf(child);
    return url ? [`  ${nameOf(child)}, ${shorten(url)}: ${commandLine(options, command, child.id)}`] : [];
  });
  if (ways.length > 0)
    throw new BadInput([`Run ${run.id} has a pull request for each of its parts; name one:`, ...ways].join('\n'));
}

export function pullOfRun(run: RunDetail, options: GlobalOptions): PullTarget {
  const { id, state, repository } = run;
  assertNotParent(run, 'revise', options);
  if (!isFinished(state))
    throw new BadInput(`Run ${id} is not completed (${state}).\nNext: ${commandLine(options, 'wait', id)}`);
  const url = isParent(run) ? null : pullUrlOf(run);
  if (url === null) {
    const why = state === 'completed' ? 'delivered no pull request' : `has no pull request (${state})`;
    throw new BadInput(`Run ${id} ${why}; give the URL of one, or start a new change with \`slipway run\`.`);
  }
  const isGone = repository.checkout && !existsSync(repository.location);
  return isGone ? { url } : { url, repo: repository };
}

export function revise(target: string, instruction: string, flags: RunFlags): Promise<void> {
  return startRun(flags, async () => {
    if (isWebUrl(target)) return buildPullRequestRun({ url: target }, instruction, flags);
    const client = await connect(flags, { needsKeys: true });
    return buildPullRequestRun(pullOfRun(await client.run(target), flags), instruction, flags);
  });
}

export function check(target: string, flags: RunFlags): Promise<void> {
  return startRun(flags, () => buildCheck(target, flags));
}

export async function unfollow(id: string, options: GlobalOptions): Promise<void> {
  const client = await connect(options);
  const run = await client.run(id);
  assertNotParent(run, 'unfollow', options);
  const life = await client.json(PullLife, `${runPath(run.id)}/unfollow`, { body: {} });
  if (options.json) printJson(life);
  else print(`Slipway no longer follows ${shorten(life.url)}, which is ${life.state}.`);
  tell(`Next: ${commandLine(options, 'status', run.id)}`, 'strong');
}
