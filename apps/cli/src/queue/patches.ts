// With autoCommit off, an accepted feature is applied to the working tree as a patch, and is not committed.
import type { Repo, RunDetail } from '@slipway/contracts';
import { WorkingTree } from '@slipway/git';
import type { Client } from '../client/client';
import { patchOf } from '../commands/diff';
import { nameOf } from '../follow/children';
import { commandLine } from '../invocation';
import type { GlobalOptions } from '../options';
import { type Line, tell } from '../output';
import type { QueueHistory } from './history';

const isLeftAsPatch = ({ next_action }: RunDetail): boolean => next_action?.type === 'apply_patch';

async function applyPatch(checkout: string, run: RunDetail, patch: Buffer, options: GlobalOptions): Promise<Line> {
  const files = new WorkingTree(checkout, process.env);
  const kept = (why: string): Line => ({
    tone: 'warning',
    text: `${why}, so nothing was touched. The patch: ${commandLine(options, 'diff', run.id)}`,
  });

  if (await files.isApplied(patch)) return { tone: 'plain', text: 'its patch is in your working tree already.' };
  if (run.base === null || !(await files.hasCommit(run.base)))
    return kept('your checkout lacks the commit that its patch was made on');
  if (!(await files.apply(patch))) return kept('its patch collides with what is in your working tree');
  return { tone: 'plain', text: 'its patch is now in your working tree, uncommitted.' };
}

export async function applyPatches(
  client: Client,
  repo: Repo,
  { children }: QueueHistory,
  options: GlobalOptions,
): Promise<void> {
  const runs = children.map(({ run }) => run).filter(isLeftAsPatch);
  for (const run of repo.checkout ? runs : []) {
    const { tone, text } = await applyPatch(
      repo.location,
      run,
      await client.withReconnect(() => patchOf(client, run.id)),
      options,
    );
    tell(`${nameOf(run)}: ${text}`, tone);
  }
}
