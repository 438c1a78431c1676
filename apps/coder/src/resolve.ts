// Two changes to the same lines become one, and neither is dropped.
import { resolveBrief, type GateOutcome } from '@slipway/agents';
import type { Check, JobInput, Work } from '@slipway/contracts';
import { materialOf, type Workbench } from '@slipway/agent-jobs';
import type { CommitInfo, Tree } from '@slipway/git';
import { commitTree } from './commit';
import type { Writing, Written } from './writing';

type Job = JobInput<'resolve'>;

const MARKER = /^(<{7}|>{7}|\|{7})( |\r?$)/gm;

export async function resolve(writing: Writing<Job>): Promise<Work> {
  const { job, mirror, workspace } = writing.bench;
  const since =
    job.how === 'merge' ? ((await mirror.history.mergeBase(job.at.sha, job.incoming.sha)) ?? job.since) : job.since;
  const conflicts = await workspace.merge(job.incoming.sha, since);
  const merged = await workspace.snapshot();
  const written =
    conflicts.length > 0 ? await byFixer(writing, merged, conflicts) : await asMerged(writing.bench, merged);

  if (job.how === 'merge')
    return writing.commit(written, { message: 'chore: merge newer commits', merged: job.incoming.sha });
  return commitPicks(writing, written, await mirror.history.between(since, job.incoming.sha));
}

/** Each commit that was picked stays one, with the files that it changed as they are now. The last one takes the rest. */
async function commitPicks(writing: Writing<Job>, written: Written, picked: readonly CommitInfo[]): Promise<Work> {
  const { job, mirror } = writing.bench;
  const messageOf = ({ message }: CommitInfo): string => message.replace(/^Slipway-[\w-]+: .*$/gm, '').trim();
  let parent: Pick<CommitInfo, 'sha' | 'tree'> = await mirror.history.show(job.at.sha);
  for (const commit of picked) {
    const own = await mirror.changedPaths(commit.parents[0] ?? job.since, commit.sha);
    const tree = commit === picked.at(-1) ? written.tree : await mirror.graft(parent.sha, written.tree, own);
    if (tree === written.tree) return writing.commit(written, { message: messageOf(commit), parent: parent.sha });
    if (tree === parent.tree) continue;
    const { sha } = await commitTree(writing.bench, { tree, parents: [parent.sha], message: messageOf(commit) });
    parent = { sha, tree };
  }
  return writing.commit(written, { message: 'chore: resolve conflicts' });
}

/** The head has moved on since git gave up, and now there is no conflict. */
async function asMerged({ job, mirror }: Workbench<Job>, tree: Tree): Promise<Written> {
  const changed_files = await mirror.changedPaths(job.at.sha, tree);
  return {
    tree,
    changed_files,
    commit_message: '',
    summary: '',
    notes: '',
    test_changes: [],
    for_review: [],
    risks: [],
  };
}

async function byFixer(writing: Writing<Job>, merged: Tree, conflicts: string[]): Promise<Written> {
  const { bench } = writing;
  const { job, mirror, workspace } = bench;
  const brought = [...(await mirror.changedPaths(job.at.sha, merged)), ...conflicts];
  const written = await writing.write(resolveBrief(job, { ...(await materialOf(bench)), conflicts }), {
    from: merged,
    // To the agent, the files that the merge brought in look changed too. It is right whether or not it names them.
    unclaim: async ({ changed_files }) => {
      const edited = new Set(await mirror.changedPaths(merged, await workspace.snapshot()));
      return changed_files.filter((path) => edited.has(path) || !brought.includes(path));
    },
    gates: async (tree): Promise<GateOutcome[]> => [
      { gate: 'conflicts_resolved', checks: await markersGone(bench, tree, conflicts) },
      { gate: 'both_sides_kept', checks: await bothSidesKept(bench, tree, conflicts), advisory: true },
    ],
  });
  const dropped = (await bothSidesKept(bench, written.tree, conflicts)).filter(({ ok }) => !ok).map(({ item }) => item);
  const risks = dropped.map((path) => `A conflict in ${path} was resolved by taking one side whole.`);
  const remark = `Conflicts were resolved in ${conflicts.join(', ')}: check that both sides' changes are there.`;
  return { ...written, for_review: [...written.for_review, remark, ...risks], risks: [...written.risks, ...risks] };
}

function markersGone({ job, mirror }: Workbench<Job>, tree: Tree, conflicts: readonly string[]): Promise<Check[]> {
  return Promise.all(
    conflicts.map(async (path) => {
      const markers = async (revision: string): Promise<number> =>
        (await mirror.read(revision, path))?.match(MARKER)?.length ?? 0;
      // A file about git may hold such lines in its own right.
      const ok = (await markers(tree)) <= Math.max(await markers(job.at.sha), await markers(job.incoming.sha));
      return {
        item: path,
        ok,
        note: ok ? 'No conflict marker is left.' : 'It still holds conflict markers: resolve each conflict.',
      };
    }),
  );
}

async function bothSidesKept(
  { job, mirror }: Workbench<Job>,
  tree: Tree,
  conflicts: readonly string[],
): Promise<Check[]> {
  const differences = await Promise.all([job.at.sha, job.incoming.sha].map((side) => mirror.changedPaths(side, tree)));
  return conflicts.map((path) => {
    const ok = differences.every((paths) => paths.includes(path));
    return {
      item: path,
      ok,
      note: ok
        ? 'It differs from each side alone.'
        : "It is exactly one side's version: keep what the other side did too.",
    };
  });
}
