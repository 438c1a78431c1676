// The other repositories of a change, checked out beside a workspace.
import { cp, mkdir, mkdtemp, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { JobFailed, shortSha, type Neighbour, type Repo } from '@slipway/contracts';
import { summarizeOutput } from '@slipway/gates';
import { openMirror, type GitMirror, type Tree, type Workspace } from '@slipway/git';
import type { ProcessResult, Sandbox } from '@slipway/sandbox';
import { runCommand, sandboxFor, succeeded, type Attempt, type BenchJob } from './commands';

const WRITE_REFUSED = /EROFS|read-only file system/i;

/** A neighbour, the mirror that holds its commits, and the one of them to check out. */
export interface Source {
  neighbour: Neighbour;
  mirror: GitMirror;
  sha: string;
}

export interface Beside extends Source {
  workspace: Workspace;
  /** Its files as they should stay. */
  expected: Tree;
}

/** Beside other repositories there is nothing of Slipway's, so any name is free. */
export function folderOf(job: BenchJob, benchDir: string, { name }: Repo): string {
  return job.neighbours.length > 0 ? join(benchDir, 'repos', name) : join(benchDir, 'workspace');
}

export async function receiveNeighbours({ job, context }: Attempt): Promise<Source[]> {
  if (job.neighbours.length > 0) checkNames([job, ...job.neighbours].map(({ repo }) => repo.name));
  const { env, signal, mirrorsDir, blobs } = context;
  const sources: Source[] = [];
  for (const neighbour of job.neighbours) {
    const mirror = await openMirror({ repo: neighbour.repo, forges: job.forges, rootDir: mirrorsDir, env, signal });
    await mirror.receive(neighbour.base, [neighbour.at], blobs);
    sources.push({ neighbour, mirror, sha: neighbour.at.sha });
  }
  return sources;
}

function checkNames(names: readonly string[]): void {
  const folded = names.map((name) => name.toLowerCase());
  const unfit = names.find((name, index) => /^\.{0,2}$|[/\0]/.test(name) || folded.indexOf(name.toLowerCase()) < index);
  if (unfit === undefined) return;
  throw new JobFailed(
    'bad_input',
    `"${unfit}" cannot name a folder beside the other repositories. Give it another name.`,
  );
}

export class Neighbours {
  private readonly opened: Beside[] = [];
  private ready: Promise<void> | undefined;

  constructor(
    private readonly attempt: Attempt,
    private readonly benchDir: string,
  ) {}

  get all(): readonly Beside[] {
    return this.opened;
  }

  /** Whatever comes of this, the caller closes them. */
  async checkOut(sources: readonly Source[]): Promise<void> {
    for (const source of sources) {
      const workspace = await source.mirror.open(
        source.sha,
        folderOf(this.attempt.job, this.benchDir, source.neighbour.repo),
      );
      this.opened.push({ ...source, workspace, expected: source.sha });
    }
  }

  /** `workspace`, for a sandbox that can also read the neighbours. */
  around(workspace: Workspace): Pick<Workspace, 'dir' | 'readable'> {
    const others = this.opened.map((one) => one.workspace).filter((other) => other !== workspace);
    return {
      dir: workspace.dir,
      readable: [...workspace.readable, ...others.flatMap(({ dir, readable }) => [dir, ...readable])],
    };
  }

  /** Runs their set-up commands, once however often it is called. */
  setUp(): Promise<void> {
    return (this.ready ??= this.setUpInOrder());
  }

  /**
   * Runs a set-up command. Installers write into a package that they link, as npm does to its `bin` files and with its `prepare`.
   * So one that was refused a write runs again beside copies that it may change, and nothing after it sees those.
   */
  async install(sandbox: Sandbox, command: string, where: string): Promise<ProcessResult> {
    const first = await runCommand(this.attempt, sandbox, command, { where });
    const dirs = this.opened.map(({ workspace }) => workspace.dir).filter((dir) => dir !== sandbox.workspaceDir);
    if (succeeded(first) || !sandbox.confined || dirs.length === 0 || !WRITE_REFUSED.test(first.output)) return first;

    const shelf = await mkdtemp(join(this.benchDir, 'shelf-'));
    const swap = async (): Promise<void> => {
      for (const [index, dir] of dirs.entries()) {
        await rename(dir, join(shelf, 'moving'));
        await rename(join(shelf, `${index}`), dir);
        await rename(join(shelf, 'moving'), join(shelf, `${index}`));
      }
    };
    const exactly = { recursive: true, verbatimSymlinks: true, preserveTimestamps: true };
    for (const [index, dir] of dirs.entries()) await cp(dir, join(shelf, `${index}`), exactly);
    await swap();
    try {
      const beside = [where, 'again, beside throwaway copies of the other repositories'].filter(Boolean).join(', ');
      return await runCommand(this.attempt, sandbox, command, { where: beside, writable: dirs });
    } finally {
      await swap();
    }
  }

  /** Takes back every edit, new files included, and returns their paths from the workspace. Only a sandbox prevents edits. */
  undoEdits(): Promise<string[]> {
    return this.undo((_, changed) => Promise.resolve(changed));
  }

  /** The same for tracked files alone. What else a command leaves, such as compiled modules, stays. */
  undoRewrites(): Promise<string[]> {
    return this.undo(async ({ mirror, sha }, changed) => {
      const tracked = new Set(await mirror.list(sha));
      return changed.filter((path) => tracked.has(path));
    });
  }

  private async undo(pick: (one: Beside, changed: string[]) => Promise<string[]>): Promise<string[]> {
    const undone: string[] = [];
    for (const one of this.opened) {
      const { neighbour, workspace, expected } = one;
      // Git cannot look at a checkout whose folder was removed.
      await mkdir(workspace.dir, { recursive: true });
      const { paths: changed } = await workspace.changesSince(expected);
      if (changed.length === 0) continue;
      const paths = await pick(one, changed);
      await workspace.restore(expected, paths.length < changed.length ? paths : undefined);
      one.expected = await workspace.snapshot();
      undone.push(...paths.map((path) => `../${neighbour.repo.name}/${path}`));
    }
    return undone;
  }

  private async setUpInOrder(): Promise<void> {
    for (const one of this.opened) {
      const { repo, setup, confinement } = one.neighbour;
      if (setup === null) continue;
      const scratchDir = join(this.benchDir, 'sandboxes', repo.name);
      const sandbox = await sandboxFor(this.attempt, {
        confinement,
        workspace: this.around(one.workspace),
        scratchDir,
      });
      const result = await this.install(sandbox, setup, `in ../${repo.name} at ${shortSha(one.sha)}`);
      if (!succeeded(result)) {
        const what = `The set-up command \`${setup}\` of ${repo.name}, which ${this.attempt.job.repo.name} needs, fails on ${shortSha(one.sha)}`;
        const remedy = 'Mend what it needs and resume; slipway logs has its output.';
        throw new JobFailed('needs_person', `${what} (${summarizeOutput(result)}). ${remedy}`);
      }
      one.expected = await one.workspace.snapshot();
      if (!sandbox.confined) await this.undoRewrites();
    }
  }
}
