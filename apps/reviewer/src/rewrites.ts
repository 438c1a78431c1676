// Commands that change tracked files test something else than the commit, unless that is their habit at the base too.
import { isLockFile } from '@slipway/gates';
import type { Workbench } from '@slipway/agent-jobs';
import type { Tree } from '@slipway/git';

/** What the commands have done to a checkout of the commit `from`. */
export interface Rewrite {
  from: string;
  to: Tree;
  /** The tracked files that differ. */
  paths: string[];
}

export async function rewriteIn({ mirror, workspace }: Workbench): Promise<Rewrite> {
  const { paths: touched, revision: to } = await workspace.changesSince(workspace.at);
  const tracked = new Set(touched.length > 0 ? await mirror.list(workspace.at) : []);
  return { from: workspace.at, to, paths: touched.filter((path) => tracked.has(path)) };
}

/** The rewritten files that the change has to answer for. `commands` are those that ran, in their order. */
export async function outdatedFiles(
  bench: Workbench,
  rewrite: Rewrite,
  commands: readonly string[],
): Promise<string[]> {
  if (rewrite.paths.length === 0) return [];
  const { job, mirror } = bench;
  const changed = new Set(await mirror.changedPaths(job.base, job.at.sha));
  // No habit excuses a file of the change itself, or tests could repair the code as they run.
  const excusable = new Set(rewrite.paths.filter((path) => isLockFile(path) || !changed.has(path)));
  const excused = new Set<string>();
  if (excusable.size > 0) {
    await bench.atBase(async (base) => {
      for (const command of commands) {
        await base.run(command, 'at the base');
        const habit = await rewriteIn(base);
        for (const path of habit.paths.filter((one) => excusable.has(one))) {
          if (!isLockFile(path) || (await goesNoFurther(bench, path, rewrite, habit))) excused.add(path);
        }
        if (excused.size === excusable.size) return;
      }
    });
  }
  return rewrite.paths.filter((path) => !excused.has(path));
}

/** Another version of a package manager rewords every lock file, and a missing dependency must not hide behind that. */
async function goesNoFurther(bench: Workbench, path: string, rewrite: Rewrite, habit: Rewrite): Promise<boolean> {
  const usual = new Set(await changedLines(bench, path, habit));
  return (await changedLines(bench, path, rewrite)).every((line) => usual.has(line));
}

/** Numbers are left out, since a time stamp is never the same twice. */
async function changedLines({ mirror }: Workbench, path: string, { from, to }: Rewrite): Promise<string[]> {
  const lines = (await mirror.patch(from, to, [path])).split('\n');
  return lines.filter((line) => /^[+-]/.test(line)).map((line) => line.replace(/\d+/g, '0'));
}
