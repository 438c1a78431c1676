import type { GitMirror, Workspace } from '@slipway/git';
import type { Sandbox } from '@slipway/sandbox';
import * as z from 'zod';
import type { Attempt } from '../commands';

/** A checkout with its sandbox: where a copy is made, or put. */
export interface Site extends Attempt {
  mirror: GitMirror;
  /** Holds the workspace and the sandbox's folders, each at the same place in every site. */
  dir: string;
  workspace: Workspace;
  sandbox: Sandbox;
}

export const Root = z.enum(['workspace', 'home', 'tools', 'tmp']);
export type Root = z.infer<typeof Root>;

/** The folders that set-up may write to, apart from the package cache. */
export function rootsOf({ workspace, sandbox }: Site): Record<Root, string> {
  return { workspace: workspace.dir, home: sandbox.homeDir, tools: sandbox.toolsDir, tmp: sandbox.tmp.dir };
}

/** The folders whose names differ from one site to the next. */
export const Places = z.object({ site: z.string(), tmp: z.string(), cache: z.string() });
export type Places = z.infer<typeof Places>;

export function placesOf({ dir, sandbox, context }: Site): Places {
  return { site: dir, tmp: sandbox.tmp.shownAs, cache: context.cacheDir };
}
