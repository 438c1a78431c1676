import { changedPaths, type Change, type JobInput, type JobOutput } from '@slipway/contracts';
import { caveatsOf } from '@slipway/gates';
import type { GitMirror } from '@slipway/git';
import { createMasker } from '@slipway/masking';
import { surveyTests } from '@slipway/test-trees';
import { archive } from './archive';
import { candidateOf } from './candidate';
import { withFinisher } from './commit-settings';
import { type DeliveryContext, openMirrorAtCommit } from './job';
import { movedRules } from './rules';
import { secretsToPush } from './secrets';

/** Archiving and folding come before verification and review, so that they cost no second round. */
export async function survey(given: JobInput<'survey'>, context: DeliveryContext): Promise<JobOutput<'survey'>> {
  const { base, at, target, fixes = [] } = given;
  const mirror = await openMirrorAtCommit(given, context);
  const rules = await movedRules(mirror, given, given.rules_wanted_at ?? base);
  const job = rules.rules ? { ...given, commit_rules: rules.rules.config.commit } : given;
  const change = await mirror.describe(base, at.sha);
  const archived = given.as_it_is ? null : await archive(job, mirror, changedPaths(change.files));
  const head = archived ?? at.sha;
  // It may become the subject of a commit.
  const title = createMasker(context.env).text(job.title ?? 'change files');
  // Work that changes nothing has no candidate, and its commits stay for a person to look at.
  const { sha, unreviewed_history, unfinished } =
    target && change.files.length > 0 && !given.as_it_is
      ? await withFinisher(job, mirror, context, (finisher) =>
          candidateOf({ ...job, target, fixes, title }, head, { mirror, finisher }),
        )
      : { sha: head, unreviewed_history: null, unfinished: [] };
  const allowed = (rules.rules?.config ?? job).allow_secrets ?? [];
  const scope = { head: sha, hasOldVersions: unreviewed_history !== null, allowed };
  const secrets = await secretsToPush(job, scope, mirror, context);
  const found = {
    archived: archived !== null,
    unreviewed_history,
    ...(unfinished.length > 0 && { unfinished }),
    ...rules,
    ...(secrets.length > 0 && { secrets }),
  };
  const [commit, candidate] =
    sha === at.sha ? [at, change] : [await mirror.send(base, sha, context.blobs), await mirror.describe(base, sha)];
  const tests = given.commands && (await surveyTests(mirror, { base, head: sha, commands: given.commands }));
  return { commit, change: await withCaveats({ ...candidate, ...tests }, base, mirror), ...found };
}

async function withCaveats(change: Change, base: string, mirror: GitMirror): Promise<Change> {
  const caveats = await caveatsOf({
    files: change.files,
    readBefore: (path) => mirror.read(base, path),
    readAfter: (path) => mirror.read(change.commit, path),
    listAfter: () => mirror.list(change.commit),
  });
  return caveats.length > 0 ? { ...change, caveats: [...(change.caveats ?? []), ...caveats] } : change;
}
