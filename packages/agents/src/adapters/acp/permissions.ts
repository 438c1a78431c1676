import { resolve } from 'node:path';
import type { PermissionOption, RequestPermissionOutcome, ToolCallUpdate } from '@agentclientprotocol/sdk';
import { isWithin } from '@slipway/sandbox';
import type { AgentSessionOptions } from '../types';

/** A read-only role may run commands, as it may with every other agent, and may edit its scratch files. */
export function isAllowed({ kind, locations }: ToolCallUpdate, options: AgentSessionOptions): boolean {
  const { writes, sandbox, handoffDir } = options;
  if (writes || (kind !== 'edit' && kind !== 'delete' && kind !== 'move')) return true;
  const scratchFolders = [sandbox.tmp.shownAs, ...(handoffDir === undefined ? [] : [handoffDir])];
  const isScratch = (path: string): boolean =>
    !isWithin(path, sandbox.workspaceDir) && scratchFolders.some((folder) => isWithin(path, folder));
  const paths = (locations ?? []).map(({ path }) => resolve(sandbox.workspaceDir, path));
  return paths.length > 0 && paths.every(isScratch);
}

/** Prefers an answer for this once: one for always would also cover later calls, which might be judged otherwise. */
export function chooseOption(offered: readonly PermissionOption[], allowed: boolean): RequestPermissionOutcome {
  const kinds = allowed ? ['allow_once', 'allow_always'] : ['reject_once', 'reject_always'];
  const [option] = kinds.flatMap((wanted) => offered.filter(({ kind }) => kind === wanted));
  return option ? { outcome: 'selected', optionId: option.optionId } : { outcome: 'cancelled' };
}
