// What `slipway attestation verify` reads of the repository that it is run in.
import { NOTES_REF } from '@slipway/contracts';
import { usersGit } from './environment';
import { gitFailure } from './errors';
import type { Git } from './git';

/** Slipway's own notes, and those that were fetched beside them, such as refs/notes/origin/slipway. */
const NOTES_PATTERNS = [NOTES_REF, 'refs/notes/**/slipway'];

export class LocalHistory {
  private constructor(private readonly git: Git) {}

  /** Null if `dir` is in no repository. */
  static async open(dir: string, env: NodeJS.ProcessEnv): Promise<LocalHistory | null> {
    // A ref under refs/replace could give a commit the tree or the parents of another.
    const git = usersGit({ cwd: dir, env, subject: dir }).with({ env: { GIT_NO_REPLACE_OBJECTS: '1' } });
    const args = ['rev-parse', '--git-dir'];
    const { exitCode, stderr } = await git.runUnchecked(args);
    if (exitCode === 0) return new LocalHistory(git);
    if (stderr.includes('not a git repository')) return null;
    throw gitFailure(args, dir, stderr);
  }

  /** Null if the revision names no commit here. */
  async resolve(revision: string): Promise<{ commit: string; tree: string } | null> {
    const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`];
    const commit = (await this.git.runUnchecked(args)).stdout.toString().trim();
    if (!/^[0-9a-f]+$/.test(commit)) return null;
    return { commit, tree: await this.git.text(['rev-parse', '--verify', `${commit}^{tree}`]) };
  }

  /** Whether `ancestor` is `commit` or in as much of its history as is here. */
  async contains(commit: string, ancestor: string): Promise<boolean> {
    return (await this.git.runUnchecked(['merge-base', '--is-ancestor', ancestor, commit])).exitCode === 0;
  }

  /** The text of every note, also of those on commits that are not here, as after a squash. */
  async notes(): Promise<string[]> {
    const lines = async (args: string[]): Promise<string[]> => (await this.git.text(args)).match(/.+/g) ?? [];
    const tips = await lines(['for-each-ref', '--format=%(objectname)', ...NOTES_PATTERNS]);
    const entries = await Promise.all(tips.map((tip) => lines(['ls-tree', '-r', '--full-tree', tip])));
    const blobs = new Set(entries.flat().flatMap((entry) => /^\d+ blob (\w+)/.exec(entry)?.[1] ?? []));
    if (blobs.size === 0) return [];
    const output = await this.git.text(['cat-file', '--batch'], `${[...blobs].join('\n')}\n`);
    return output.split(/^\w+ blob \d+$/m).slice(1);
  }
}
