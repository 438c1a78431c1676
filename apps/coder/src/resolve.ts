// Resolves the conflicts between two lines of work, keeping the changes of both.
import { resolveBrief, type GateOutcome } from '@slipway/agents';
import type { Check, JobInput, Work } from '@slipway/contracts';
import { loadRuleFiles, type JobEnvironment } from '@slipway/agent-jobs';
import { type CommitInfo, threeWayBase, type Tree } from '@slipway/git';
import { commitTree } from './commit';
import { CommitMessages } from './commit-message';
import type { ChangeWriter, AgentChange } from './change-writer';

type Job = JobInput<'resolve'>;

const MARKER = /^(<{7}|>{7}|\|{7})( |\r?$)/gm;

export async function resolve(writer: ChangeWriter<Job>): Promise<Work> {
  const { job, mirror, workspace } = writer.environment;
  const sides = { ours: job.at.sha, theirs: job.incoming.sha, landed: job.landed };
  const since = job.how === 'merge' ? ((await threeWayBase(mirror.history, sides)) ?? job.since) : job.since;
  const conflicts = await workspace.merge(job.incoming.sha, since);
  const merged = await workspace.snapshot();
  const written =
    conflicts.length > 0
      ? await resolveWithAgent(writer, merged, conflicts)
      : await cleanMerge(writer.environment, merged);

  const messages = await CommitMessages.of(writer.environment);
  if (job.how === 'merge') return writer.commit(written, { message: messages.forMerge(), merged: job.incoming.sha });
  return commitCherryPicks(writer, messages, written, await mirror.history.between(since, job.incoming.sha));
}

/**
 * Makes one commit for each cherry-picked commit, with the resolved versions of the files that it changed. The last
 * commit takes all remaining changes.
 */
async function commitCherryPicks(
  writer: ChangeWriter<Job>,
  messages: CommitMessages,
  written: AgentChange,
  picked: readonly CommitInfo[],
): Promise<Work> {
  const { job, mirror } = writer.environment;
  const messageOf = ({ message }: CommitInfo): string => messages.forCopy(message);
  let parent: Pick<CommitInfo, 'sha' | 'tree'> = await mirror.history.show(job.at.sha);
  for (const commit of picked) {
    const own = await mirror.changedPaths(commit.parents[0] ?? job.since, commit.sha);
    const tree = commit === picked.at(-1) ? written.tree : await mirror.withPathsFrom(parent.sha, written.tree, own);
    if (tree === written.tree) return writer.commit(written, { message: messageOf(commit), parent: parent.sha });
    if (tree === parent.tree) continue;
    const { sha } = await commitTree(writer.environment, { tree, parents: [parent.sha], message: messageOf(commit) });
    parent = { sha, tree };
  }
  const message = messages.forWork({ ...written, commit_message: '' }, { type: 'chore', subject: 'resolve conflicts' });
  return writer.commit(written, { message });
}

/** For a conflict that is gone, because the run's head has moved since the conflict was found. */
async function cleanMerge({ job, mirror }: JobEnvironment<Job>, tree: Tree): Promise<AgentChange> {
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

async function resolveWithAgent(writer: ChangeWriter<Job>, merged: Tree, conflicts: string[]): Promise<AgentChange> {
  const { environment } = writer;
  const { job, mirror, workspace } = environment;
  const mergedIn = [...(await mirror.changedPaths(job.at.sha, merged)), ...conflicts];
  const written = await writer.write(resolveBrief(job, { ...(await loadRuleFiles(environment)), conflicts }), {
    from: merged,
    // To the agent, the files that the merge brought in look changed too. So its report passes whether or not it lists
    // them.
    filterClaims: async ({ changed_files }) => {
      const edited = new Set(await mirror.changedPaths(merged, await workspace.snapshot()));
      return changed_files.filter((path) => edited.has(path) || !mergedIn.includes(path));
    },
    gates: async (tree): Promise<GateOutcome[]> => [
      { gate: 'conflicts_resolved', checks: await markersGone(environment, tree, conflicts) },
      { gate: 'both_sides_kept', checks: await bothSidesKept(environment, tree, conflicts), advisory: true },
    ],
  });
  const dropped = (await bothSidesKept(environment, written.tree, conflicts))
    .filter(({ ok }) => !ok)
    .map(({ item }) => item);
  const risks = dropped.map((path) => `A conflict in ${path} was resolved by taking one side whole.`);
  const remark = `Conflicts were resolved in ${conflicts.join(', ')}: check that both sides' changes are there.`;
  return { ...written, for_review: [...written.for_review, remark, ...risks], risks: [...written.risks, ...risks] };
}

function markersGone({ job, mirror }: JobEnvironment<Job>, tree: Tree, conflicts: readonly string[]): Promise<Check[]> {
  return Promise.all(
    conflicts.map(async (path) => {
      const markers = async (revision: string): Promise<number> =>
        (await mirror.read(revision, path))?.match(MARKER)?.length ?? 0;
      // A file may have held such lines before the merge, as documentation about git does.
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
  { job, mirror }: JobEnvironment<Job>,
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
