// A command that rewrites tracked files no longer tests the commit itself. That is excused only if it rewrites the same
// files at the base.
import { isLockFile } from '@slipway/gates';
import type { JobEnvironment } from '@slipway/agent-jobs';
import type { Tree } from '@slipway/git';

/** What the commands have done to a checkout of the commit `from`. */
export interface Rewrite {
  from: string;
  to: Tree;
  /** The tracked files that differ. */
  paths: string[];
}

export async function rewriteIn({ mirror, workspace }: JobEnvironment): Promise<Rewrite> {
  const to = await workspace.snapshot();
  const touched = await mirror.changedPaths(workspace.at, to);
  const tracked = new Set(touched.length > 0 ? await mirror.list(workspace.at) : []);
  return { from: workspace.at, to, paths: touched.filter((path) => tracked.has(path)) };
}

/** The rewritten files that the base does not excuse. `commands` are those that ran, in their order. */
export async function outdatedFiles(
  environment: JobEnvironment,
  rewrite: Rewrite,
  commands: readonly string[],
): Promise<string[]> {
  if (rewrite.paths.length === 0) return [];
  const { job, mirror } = environment;
  const changed = new Set(await mirror.changedPaths(job.base, job.at.sha));
  // Apart from lock files, a file that the change itself touches is never excused, or tests could repair the code as
  // they run.
  const excusable = new Set(rewrite.paths.filter((path) => isLockFile(path) || !changed.has(path)));
  const excused = new Set<string>();
  if (excusable.size > 0) {
    await environment.atBase(async (base) => {
      for (const command of commands) {
        await base.run(command, 'at the base');
        const rewriteAtBase = await rewriteIn(base);
        for (const path of rewriteAtBase.paths.filter((one) => excusable.has(one))) {
          if (!isLockFile(path) || (await rewritesOnlyAsAtBase(environment, path, rewrite, rewriteAtBase)))
            excused.add(path);
        }
        if (excused.size === excusable.size) return;
      }
    });
  }
  return rewrite.paths.filter((path) => !excused.has(path));
}

/**
 * Whether the commands change only lines of a lock file that they change at the base too. Another version of a package
 * manager reformats every lock file, and that must not hide a missing dependency.
 */
async function rewritesOnlyAsAtBase(
  environment: JobEnvironment,
  path: string,
  rewrite: Rewrite,
  rewriteAtBase: Rewrite,
): Promise<boolean> {
  const usual = new Set(await changedLines(environment, path, rewriteAtBase));
  return (await changedLines(environment, path, rewrite)).every((line) => usual.has(line));
}

/** Numbers are left out, since a time stamp is never the same twice. */
async function changedLines({ mirror }: JobEnvironment, path: string, { from, to }: Rewrite): Promise<string[]> {
  const lines = (await mirror.patch(from, to, [path])).split('\n');
  return lines.filter((line) => /^[+-]/.test(line)).map((line) => line.replace(/\d+/g, '0'));
}
