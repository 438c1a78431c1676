// Why a run wants a job. One kind of job can serve several purposes: `resolve` serves three.
import * as z from 'zod';
import { Lens } from '../evidence';
import { Sha } from '../fields';
import { shortSha } from '../text';

function purpose<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

/**
 * Names one piece of work, through all its retries. Work on the run's head has that commit in its purpose,
 * so a new head makes it another piece of work, and the job for the old head is cancelled.
 */
export const JobPurpose = z.discriminatedUnion('type', [
  purpose('inspect', {}),
  /** Takes in the commit that a person named with `resume --from`. */
  purpose('adopt', { ref: z.string() }),
  /** Takes in the work commit that a task folder names. */
  purpose('adopt-folder-work', { commit: Sha, base: Sha }),
  /** Checks that the run's base descends from the commit that a task folder's work was built on. */
  purpose('check-folder-base', { work_base: Sha }),
  /** Merges in the commit of a feature that this feature builds on. */
  purpose('merge-feature', { head: Sha, commit: Sha }),
  purpose('resolve-feature', { head: Sha }),
  /** Merges the base branch into a pull request before it is revised. */
  purpose('merge-base', { head: Sha }),
  purpose('test-base', { base: Sha }),
  purpose('plan', {}),
  purpose('review-plan', {}),
  purpose('code-task', { task_id: z.string() }),
  /** `commit` holds the task's work. */
  purpose('integrate-task', { task_id: z.string(), commit: Sha }),
  purpose('resolve-task', { task_id: z.string(), commit: Sha }),
  /** An `agent` or `run` step that the workflow file defines. */
  purpose('own-step', { head: Sha, name: z.string() }),
  /** `makes_candidate` is false only in a survey that the first release queued. */
  purpose('survey', { head: Sha, makes_candidate: z.boolean() }),
  /** `providers` are the commits of the other repositories that the head is tested with. */
  purpose('verify', { head: Sha, providers: z.array(Sha) }),
  purpose('old-tests', { head: Sha, providers: z.array(Sha) }),
  /** A resume can change `part_bytes`, and with it the files that each part holds. */
  purpose('review', { head: Sha, lens: Lens, part: z.int(), parts: z.int(), part_bytes: z.int() }),
  purpose('check-criteria', { head: Sha }),
  purpose('adjudicate', { head: Sha }),
  /** A waiver changes which findings are to be fixed. */
  purpose('fix', { head: Sha, findings: z.array(z.string()) }),
  purpose('prepare', { head: Sha }),
  /** Resolves a conflict with commits that others pushed. */
  purpose('resolve-update', { head: Sha }),
  purpose('publish', { head: Sha }),
  purpose('post-check', { head: Sha, passed: z.boolean() }),
  purpose('check-task', {}),
  purpose('grade', {}),
  /** Lists the other pull requests in that of the repository `child`. */
  purpose('link', { child: z.string() }),
]);
export type JobPurpose = z.infer<typeof JobPurpose>;

/** A purpose as one string, to compare and to index by. Keys are stored and published, so their text cannot change. */
export function jobKey(job: JobPurpose): string {
  switch (job.type) {
    case 'inspect':
    case 'plan':
    case 'review-plan':
    case 'check-task':
    case 'grade':
      return job.type;
    case 'adopt':
      return `adopt:${job.ref}`;
    case 'adopt-folder-work':
      return `adopt:${job.commit}:${job.base}`;
    case 'check-folder-base':
      return `lineage:${job.work_base}`;
    case 'merge-feature':
      return `stack:merge ${shortSha(job.commit)}:${job.head}`;
    case 'resolve-feature':
      return `stack:resolve conflicts:${job.head}`;
    case 'test-base':
      return `test-base:${job.base}`;
    case 'code-task':
      return `code::${job.task_id}`;
    case 'integrate-task':
      return `integrate:${job.commit}:${job.task_id}`;
    case 'resolve-task':
      return `resolve:${job.commit}:${job.task_id}`;
    case 'own-step':
      return `step:${job.name}:${job.head}`;
    case 'survey':
      return job.makes_candidate ? `survey:${job.head}:candidate` : `survey:${job.head}`;
    case 'verify':
    case 'old-tests':
      return [job.type, job.head, ...job.providers].join(':');
    case 'review':
      return `review:${job.head}:${job.lens}:${job.part}/${job.parts}:${job.part_bytes}`;
    case 'check-criteria':
      return `check criteria:${job.head}`;
    case 'fix':
      return `fix:${job.head}:${job.findings.join()}`;
    case 'resolve-update':
      return `update:${job.head}`;
    case 'post-check':
      return `post-check:${job.head}:${job.passed ? 'passed' : 'failed'}`;
    case 'merge-base':
    case 'adjudicate':
    case 'prepare':
    case 'publish':
      return `${job.type}:${job.head}`;
    case 'link':
      return `link:${job.child}`;
  }
}
