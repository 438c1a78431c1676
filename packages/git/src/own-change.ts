// Works out the change that a user's checkout holds, without a server.
import { join } from 'node:path';
import { BadInput } from '@slipway/contracts';
import { patchId } from './diffs';
import { splitNul } from './git';
import { usersGit } from './environment';

export interface ChangeQuery {
  checkoutDir: string;
  env: NodeJS.ProcessEnv;
  /** A folder, from the root, whose files do not count. */
  ignoredFolder: string;
  /** The ref that the change is against. Without it: the default branch, or where the recorded work began. */
  against: string | undefined;
  recorded: { base?: string; commit?: string; branch?: string; patchId?: string };
}

export interface OwnChange {
  /** HEAD, or the recorded branch if the checkout has no change of its own. */
  of: string;
  base: string;
  paths: string[];
  /** Files that git does not know yet. They are no part of what `isRecorded` compares. */
  untracked: string[];
  isRecorded: boolean;
}

const DEFAULT_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];

export async function ownChange({
  checkoutDir,
  env,
  ignoredFolder,
  against,
  recorded,
}: ChangeQuery): Promise<OwnChange> {
  const git = usersGit({ cwd: checkoutDir, env, subject: checkoutDir });
  const commitOf = async (ref: string | undefined): Promise<string | null> =>
    ref === undefined
      ? null
      : git.textOrNull(['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
  const paths = /^\.(\.\/|\.?$)/.test(ignoredFolder) ? [] : [`:(top,literal,exclude)${ignoredFolder}`];
  // The run's patch id was made in a bare mirror, where .gitattributes has no effect. With no work tree and no index,
  // it has none here either.
  const gitDir = await git.text(['rev-parse', '--absolute-git-dir']);
  const bare = git.with({ cwd: gitDir, env: { GIT_INDEX_FILE: join(gitDir, 'slipway-no-index') } });

  const named = await Promise.all((against === undefined ? DEFAULT_BRANCHES : [against]).map(commitOf));
  const [workBase, work] = await Promise.all([commitOf(recorded.base), commitOf(recorded.commit)]);
  const starts = [named.find(Boolean), against === undefined ? workBase : null].flatMap((sha) => sha ?? []);
  const workId =
    workBase && work && recorded.patchId === (await patchId(bare, workBase, work))
      ? await patchId(bare, workBase, work, paths)
      : null;
  const untracked = splitNul(await git.run(['ls-files', '-z', '--others', '--exclude-standard', '--', ...paths]));

  const changeOf = async (of: string, tip: string): Promise<OwnChange | undefined> => {
    const found: OwnChange[] = [];
    for (const start of starts) {
      const base = await git.textOrNull(['merge-base', start, tip]);
      if (base === null) continue;
      const changed = splitNul(await bare.run(['diff-tree', '-r', '-z', '--name-only', base, tip, '--', ...paths]));
      const id = await patchId(bare, base, tip, paths);
      found.push({
        of,
        base,
        paths: changed,
        untracked,
        isRecorded: id !== '' && (id === recorded.patchId || id === workId),
      });
    }
    return found.find(({ isRecorded }) => isRecorded) ?? found.find((change) => change.paths.length > 0) ?? found[0];
  };

  // This makes a commit of the edits that are not committed, and moves no ref and no file.
  const own = await changeOf('HEAD', (await git.textOrNull(['stash', 'create'])) || 'HEAD');
  if (!own) {
    const sought = against ?? 'a default branch';
    throw new BadInput(
      `${checkoutDir} has no history in common with ${sought}; fetch all of it, or name the base with --base.`,
    );
  }
  const delivered = own.paths.length === 0 && recorded.branch && (await commitOf(`refs/heads/${recorded.branch}`));
  return (delivered && (await changeOf(recorded.branch ?? '', delivered))) || own;
}
